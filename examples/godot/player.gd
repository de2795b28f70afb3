# Runs with the arrow keys, and jumps with the space bar.
extends KinematicBody2D

const SIZE = Vector2(10, 14)
const RUN = 120.0
const JUMP = 300.0
const GRAVITY = 900.0

var fall = 0.0
var is_grounded = false


func _init():
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.extents = SIZE / 2
	add_child(shape)


func move(delta):
	var run = RUN * (int(Input.is_action_pressed("ui_right")) - int(Input.is_action_pressed("ui_left")))
	fall = -JUMP if is_grounded and Input.is_action_pressed("ui_accept") else fall + GRAVITY * delta
	fall = move_and_slide(Vector2(run, fall), Vector2.UP).y
	is_grounded = is_on_floor()


func box():
	return Rect2(position - SIZE / 2, SIZE)


func _draw():
	draw_rect(Rect2(-SIZE / 2, SIZE), Color.dodgerblue)
