# Plays the example's scenes in Godot's own main loop, and judges them by where Godot's bodies end up.
extends SceneTree

const Brains = preload("res://infinity/brains.gdns")
const TEAMS = "match: {mode: endless}\nteams: {홍팀: {members: []}, 청팀: {members: []}}"
const CHEST = Vector3(0, 0.9, 0)
const EYE = Vector3(0, 1.5, 0)

var checks = 0
var failures = 0
var finished = 0  # a script error ends a test without a failure, so the ends are counted
var events = []


# Every trace meets a wall halfway, and the way round leads along +Z.
class Maze:
	var radius_asked = 0.0

	func trace(from, to):
		return {"position": (from + to) / 2, "normal": from - to}

	func route(from, to, radius):
		radius_asked = radius
		return PoolVector3Array([from, from + Vector3(0, 0, 5), to])


func _initialize():
	call_deferred("_run")


func _run():
	yield(monster_turns_approaches_and_strikes(), "completed")
	yield(fighter_hides_only_if_there_is_a_wall(true), "completed")
	yield(fighter_hides_only_if_there_is_a_wall(false), "completed")
	combatants_with_korean_names_come_and_go()
	monster_follows_the_worlds_route()
	bad_calls_are_refused_with_their_cause()
	expect(finished == 6, "all tests to reach their end")
	print("Godot: %d of %d checks passed" % [checks - failures, checks])
	quit(1 if failures else 0)


func expect(holds, what):
	checks += 1
	if not holds:
		failures += 1
		print("FAILED: expected ", what)


func expect_refusal(brains, result, part):
	expect(result == null and part in brains.error(), "'%s' in '%s'" % [part, brains.error()])


func open(scene):
	events = []
	var arena = load(scene).instance()
	arena.prints_events = false
	arena.connect("happened", self, "_remember")
	root.add_child(arena)
	return arena


func _remember(event):
	events.append(event)


func values(who, kind, field):
	var found = []
	for event in events:
		if event.who == who and event.kind == kind:
			found.append(event[field])
	return found


func play(seconds):
	for _tick in range(seconds * Engine.iterations_per_second):
		yield(self, "physics_frame")


func off_target(pawn):
	return (-pawn.translation).angle_to(-pawn.transform.basis.z)  # the player is at the origin


func monster_turns_approaches_and_strikes():
	var arena = open("res://monster.tscn")
	var monster = arena.get_node("Monster")
	var start = monster.translation
	expect(off_target(monster) > deg2rad(150), "the monster to start with its back to the player")
	yield(play(0.25), "completed")
	expect(off_target(monster) < deg2rad(120), "it to turn")
	expect(monster.translation.distance_to(start) < 0.1, "it to stand while it turns")
	yield(play(3), "completed")
	expect(values("Monster", "state", "to").slice(0, 2) == ["rotate", "move", "attack"], "its three states")
	expect(off_target(monster) < deg2rad(5), "it to face the player")
	expect(monster.translation.length() < 2, "it to walk up to the player")
	expect(arena.get_node("Player").health < 100, "the player to be hurt")
	yield(play(8), "completed")
	expect(values("Player", "kill", "by") == ["Monster"], "the brains to learn who killed the player")
	arena.free()
	finished += 1


func fighter_hides_only_if_there_is_a_wall(has_wall):
	var arena = open("res://cover.tscn")
	var fighter = arena.get_node("Fighter")
	var wall = arena.get_node("Wall")
	if not has_wall:
		wall.free()
	yield(play(0.1), "completed")
	expect(arena.trace(EYE, fighter.translation + CHEST).empty(), "the fighter to start in sight")
	yield(play(4), "completed")
	var searches = values("Fighter", "cover", "found")
	var sight = arena.trace(EYE, fighter.translation + CHEST)
	expect(has_wall in searches and not (not has_wall) in searches, "found=%s, got %s" % [has_wall, searches])
	if has_wall:
		expect(sight.get("collider") == wall, "the wall to hide the fighter at %s" % fighter.translation)
	else:
		expect(sight.empty(), "the fighter to stay in sight")
	arena.free()
	finished += 1


func hunt(asks_for_routes):
	var brains = Brains.new()
	brains.start(TEAMS, "hunt", 1, asks_for_routes)
	brains.add("도깨비", "grunt", "홍팀", Vector3(8, 0, 0), PI / 2)
	brains.add("철수", "dummy", "청팀", Vector3(0, 0, 0), 0)
	return brains


func combatants_with_korean_names_come_and_go():
	var brains = hunt(false)
	brains.step(Maze.new())
	var monster = brains.combatant("도깨비")
	expect(monster.target == "철수", "a Korean name to come back unchanged")
	expect(monster.position == Vector3(8, 0, 0) and is_equal_approx(monster.yaw, PI / 2), "Godot's axes back")
	expect(brains.remove("철수") and brains.step(Maze.new()), "a removal")
	expect_refusal(brains, brains.combatant("철수"), "철수")
	finished += 1


func monster_follows_the_worlds_route():
	var brains = hunt(true)
	var maze = Maze.new()
	for _tick in range(10):
		brains.step(maze)
	expect(brains.decision("도깨비").move.z > 0.99, "a walk toward the first corner")
	expect(is_equal_approx(maze.radius_asked, brains.combatant("도깨비").radius), "the radius in metres")
	finished += 1


func bad_calls_are_refused_with_their_cause():
	var brains = Brains.new()
	expect_refusal(brains, brains.events(), "call start first")
	expect_refusal(brains, brains.start("characters:\n  a: {helth: 1}", "결투.yaml", 1, false), "결투.yaml:2:")
	brains = hunt(true)
	expect_refusal(brains, brains.add("ogre", "grnut", "홍팀", Vector3.ZERO, 0), "'grunt'")
	expect_refusal(brains, brains.remove(), "remove(who)")
	expect_refusal(brains, brains.damage("철수", "", "much"), "damage(who, by, amount)")
	expect_refusal(brains, brains.report_body("철수", Vector3.ZERO, Vector3.ZERO, 0, NAN, true), "health")
	expect_refusal(brains, brains.step(Reference.new()), "trace(from, to)")
	finished += 1
