# Hop: reach the flag. Coins are a bonus, spikes and falls kill, and slimes are beaten by landing on them.
extends Node2D

signal touched(kind)
signal stomped(kind)

const Player = preload("res://player.gd")
const TILE = 16
const KINDS = {"#": "ground", "^": "spikes", "F": "flag", "o": "coin", "s": "slime"}
const COLOURS = {"ground": Color.peru, "spikes": Color.red, "flag": Color.white, "coin": Color.gold, "slime": Color.green}
const PATROL = 64  # frames for a slime to go two tiles there and back

var level = ""
var size = Vector2()
var fixed = {}  # the ground, the spikes and the flag, by cell
var pieces = {}  # the coins and the slimes that are left, by the cell that they start in
var ground = null
var player = Player.new()
var clock = 0
var score = 0
var end = ""


func _ready():
	add_child(player)
	var file = File.new()
	file.open("res://levels/0.txt", File.READ)
	start(file.get_as_text())


# Gives what is wrong with the level, or "".
func start(text):
	if text.count("P") != 1:
		return "a level has one P"
	var rows = text.replace(" ", "").split("\n", false)
	size = Vector2(rows[0].length(), rows.size())
	fixed = {}
	pieces = {}
	for y in rows.size():
		for x in rows[y].length():
			var letter = rows[y][x]
			if letter == "P":
				player.position = middle_of(Vector2(x, y))
			elif letter in "os":
				pieces[Vector2(x, y)] = KINDS[letter]
			elif letter in KINDS:
				fixed[Vector2(x, y)] = KINDS[letter]
			elif letter != ".":
				return "row %d has '%s', which is none of . P # ^ F o s" % [y + 1, letter]
	if text != level:
		level = text
		lay_ground()
	player.fall = 0.0
	player.is_grounded = false
	clock = 0
	score = 0
	end = ""
	return ""


func lay_ground():
	if ground:
		ground.free()
	ground = StaticBody2D.new()
	for cell in fixed:
		# One shape for each run of ground, so that there are no seams to catch on.
		if fixed[cell] != "ground" or fixed.get(cell + Vector2.LEFT) == "ground":
			continue
		var run = 1
		while fixed.get(cell + Vector2(run, 0)) == "ground":
			run += 1
		var shape = CollisionShape2D.new()
		shape.shape = RectangleShape2D.new()
		shape.shape.extents = Vector2(run, 1) * TILE / 2
		shape.position = cell * TILE + shape.shape.extents
		ground.add_child(shape)
	add_child(ground)


func middle_of(cell):
	return (cell + Vector2(0.5, 0.5)) * TILE


func place_of(cell):
	var stroll = abs(clock - PATROL / 2) - PATROL / 4 if pieces.get(cell) == "slime" else 0
	return middle_of(cell) + Vector2(stroll, 0)


func _physics_process(delta):
	if end:
		return
	clock = (clock + 1) % PATROL
	var is_falling = player.fall > 0
	player.move(delta)
	var reach = player.box().grow(5)
	for cell in pieces.keys():
		if reach.has_point(place_of(cell)):
			meet(cell, is_falling)
	var kind = fixed.get((player.position / TILE).floor())
	if kind == "flag" or kind == "spikes":
		emit_signal("touched", kind)
		end = "win" if kind == "flag" else "death"
	if player.position.y > size.y * TILE:
		end = "death"


func meet(cell, is_falling):
	var kind = pieces[cell]
	if kind == "slime" and not is_falling:
		end = "death"
	else:
		pieces.erase(cell)
		score += 1
	emit_signal("stomped" if kind == "slime" and is_falling else "touched", kind)


func _process(_delta):
	if OS.can_draw():
		update()
	if end and Input.is_key_pressed(KEY_R):
		start(level)


func _draw():
	for all in [fixed, pieces]:
		for cell in all:
			var side = TILE if all[cell] == "ground" else 10
			draw_rect(Rect2(place_of(cell) - Vector2(side, side) / 2, Vector2(side, side)), COLOURS[all[cell]])
