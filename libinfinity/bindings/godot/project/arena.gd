# Runs the brains of the pawns among its children, and answers their traces with Godot's physics.
extends Spatial

signal happened(event)

const Brains = preload("res://infinity/brains.gdns")
const Pawn = preload("res://pawn.gd")
const LEVEL_LAYER = 1

export(String, FILE, "*.yaml") var scenario = "res://brains.yaml"
export var match_seed = 1
export var prints_events = true

var brains = Brains.new()
var pawns = []


func _ready():
	var file = File.new()
	if file.open(scenario, File.READ) != OK:
		push_error("cannot read " + scenario)
		set_physics_process(false)
		return
	if not brains.start(file.get_as_text(), scenario, match_seed, has_method("route")):
		set_physics_process(false)
		return
	Engine.iterations_per_second = brains.tick_rate()
	for child in get_children():
		if child is Pawn and brains.add(child.name, child.character, child.team, child.translation, child.rotation.y):
			pawns.append(child)


func _physics_process(delta):
	for pawn in pawns:
		pawn.report(brains)
	if not brains.step(self):
		set_physics_process(false)
		return
	for pawn in pawns:
		pawn.obey(brains, delta)
	for event in brains.events():
		emit_signal("happened", event)
		if prints_events:
			print("%5.2f s  %s: %s %s" % [event.time, event.who, event.kind, _detail(event)])


func trace(from, to):
	return get_world().direct_space_state.intersect_ray(from, to, [], LEVEL_LAYER)


func _detail(event):
	match event.kind:
		"state":
			return event.to
		"target":
			return event.target
		"pattern":
			return event.pattern
		"cover":
			return "at %s" % event.at if event.found else "not found"
		"damage", "kill":
			return "by " + event.by
	return ""
