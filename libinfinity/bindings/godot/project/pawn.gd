# A body that a brain drives. Its origin is between its feet. Movement, health and the strike are the game's.
extends KinematicBody

const GRAVITY = 9.8
const STRIKE_WINDUP = 0.4
const STRIKE_COOLDOWN = 1.0
const STRIKE_REACH = 2.0
const STRIKE_HALF_ARC = PI / 4
const STRIKE_DAMAGE = 25

export var character = "dummy"
export var team = "players"
export var health = 100.0
export var can_strike = false

var velocity = Vector3.ZERO
var _since_strike = INF
var _victim = null  # of the strike that is winding up


func report(brains):
	brains.report_body(name, translation, velocity, rotation.y, health, is_on_floor())
	if can_strike:
		brains.report_action(name, "strike", _victim != null, _since_strike >= STRIKE_COOLDOWN, -1)


func obey(brains, delta):
	var stats = brains.combatant(name)
	var decision = brains.decision(name)
	if decision.yaw != null:
		var most = stats.turn_rate * delta
		rotation.y += clamp(wrapf(decision.yaw - rotation.y, -PI, PI), -most, most)
	var walk = decision.move * stats.move_speed + decision.displacement / delta
	velocity = move_and_slide(Vector3(walk.x, velocity.y - GRAVITY * delta, walk.z), Vector3.UP)

	_since_strike += delta
	if not stats.alive:
		_victim = null
	elif _victim != null and _since_strike >= STRIKE_WINDUP:
		_land_strike(brains)
	elif decision.presses.has("strike") and _since_strike >= STRIKE_COOLDOWN:
		_victim = get_parent().get_node_or_null(decision.presses.strike.target)
		_since_strike = 0.0


func _land_strike(brains):
	var way = _victim.translation - translation
	if _victim.health > 0 and way.length() < STRIKE_REACH and way.angle_to(-transform.basis.z) < STRIKE_HALF_ARC:
		_victim.health -= STRIKE_DAMAGE
		brains.damage(_victim.name, name, STRIKE_DAMAGE)
	_victim = null
