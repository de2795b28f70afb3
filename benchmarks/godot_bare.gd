# The Godot example with no protocol: keys are pressed at random, for as many frames as FRAMES says.
extends SceneTree

const KEYS = ["ui_left", "ui_right", "ui_accept"]
const HOLD = 8

var world = load("res://main.tscn").instance()
var frames = 0
var last = int(OS.get_environment("FRAMES"))


func _initialize():
	root.add_child(world)


func _iteration(_delta):
	frames += 1
	if world.end:
		world.start(world.level)
	if frames % HOLD == 0:
		for key in KEYS:
			Input.call("action_press" if randi() % 2 == 0 else "action_release", key)
	if frames >= last:
		quit()
