# All that connects the game to troupe.
extends Node

var actions = {"left": ["ui_left"], "right": ["ui_right"], "jump": ["ui_accept"],
		"jump_left": ["ui_accept", "ui_left"], "jump_right": ["ui_accept", "ui_right"]}
var kinds = {"player": "avatar", "ground": "wall", "spikes": "hazard", "flag": "goal", "coin": "item", "slime": "enemy"}
var tile_size = 16
var uses_dice = false
onready var world = get_parent()

func _ready():
	world.connect("touched", Troupe, "touch")
	world.connect("stomped", Troupe, "hit")
	Troupe.serve(self)

func reset(level, _seed):
	return world.start(level)

func size():
	return world.size

func status():
	return {"at": world.player.position, "score": world.score, "end": world.end}

func draw(is_scenery):
	var all = world.fixed if is_scenery else world.pieces
	for cell in all:
		Troupe.show(all[cell], world.place_of(cell))

func save():
	return [world.player.position, world.player.fall, world.player.is_grounded, world.pieces, world.clock, world.score]

func restore(saved):
	world.player.position = saved[0]; world.player.fall = saved[1]; world.player.is_grounded = saved[2]
	world.pieces = saved[3]; world.clock = saved[4]; world.score = saved[5]; world.end = ""
