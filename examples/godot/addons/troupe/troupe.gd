# Lets troupe play a Godot game. Make it the first autoload, called Troupe, and call Troupe.serve(bridge).
# It does nothing unless troupe has started the game. troupe's docs/godot.md says what a bridge has.
#
# A tick is one of the engine's own physics frames, since signals and contacts are lost outside those. This node's turn
# comes first in each: it notes what the last frame did, and presses the keys for this one.
extends Node

var _engine = load(get_script().resource_path.get_base_dir() + "/godot%d.gd" % Engine.get_version_info().major).new()
var _socket = StreamPeerTCP.new()
var _game = null
var _keys = [[]]  # by action: the input actions that it holds down
var _pressed = []
var _level = ""

var _request = null
var _answers = []  # the frames of each play that is done
var _play = -1  # its place in the request
var _steps = []  # of the play: the quiet ones, and then the others
var _quiet = 0
var _taken = 0
var _frames = []
var _ticks_left = 0  # of the step
var _events = {}
var _shown = []


func serve(bridge):
	if OS.get_environment("TROUPE_PORT") == "":
		return
	_game = bridge
	_engine.keep_running(self)
	for action in bridge.actions:
		_keys.append(bridge.actions[action])
	_engine.connect_to(_socket, int(OS.get_environment("TROUPE_PORT")))
	_socket.set_no_delay(true)
	_send(OS.get_environment("TROUPE_SECRET"))


# The avatar has touched something of that kind.
func touch(kind):
	_note("touched", kind)


# The avatar's weapon has struck something of that kind.
func hit(kind):
	_note("hit", kind)


# For the bridge's draw(): something of that kind has its middle there, in pixels.
func show(kind, at):
	_shown.append([kind] + _in_tiles(at))


func _note(sort, kind):
	if _game != null and not kind in _events.get(sort, []):
		_events[sort] = _events.get(sort, []) + [kind]


func _physics_process(_delta):
	if _game == null:
		return
	if _ticks_left > 0:
		_ticks_left -= 1
		var status = _game.status()
		if _ticks_left > 0 and not status.end:
			return
		if _taken > _quiet:
			_frames.append(_frame(status))
		if _taken < _steps.size() and not status.end:
			_begin_step()
			return
		_end_play()
	while _ticks_left == 0 and _game != null:
		if _request == null:
			_take_request()
		else:
			_begin_play()


func _take_request():
	var request = _receive()
	if request == null:
		_game = null
		get_tree().quit()
	elif "hello" in request:
		_answer(request, _hello())
	elif "describe" in request:
		_answer(request, _describe(request.describe))
	else:
		if "level" in request:
			_level = request.level
			_reset(0)
		_request = request
		_answers = []
		_play = -1


func _hello():
	var kinds = []
	for kind in _game.kinds:
		kinds.append([kind, _game.kinds[kind]])
	return {
		"actions": _game.actions.keys(),
		"kinds": kinds,
		"dice": _game.get("uses_dice") != false,
		"restores": _game.has_method("save") and _game.has_method("restore"),
		"keys": _game.has_method("key"),
		"reseeds": _game.has_method("reseed"),
	}


func _describe(level):
	_level = level
	var fault = _reset(0)
	if fault:
		return {"error": fault}
	return {"width": _game.size().x, "height": _game.size().y, "scenery": _drawn(true)}


func _reset(dice):
	_press([])
	seed(dice)
	return _game.reset(_level, dice)


func _begin_play():
	_play += 1
	var play = _request.plays[_play]
	if "reset" in play:
		_reset(int(play.reset))
	if "restore" in play:
		var saved = Marshalls.base64_to_variant(play.restore)
		_press(saved[0])
		_game.restore(saved[1])
	if "dice" in play:
		_game.reseed(int(play.dice))
	_steps = play.get("quietly", []) + play.get("actions", [])
	_quiet = play.get("quietly", []).size()
	_taken = 0
	_frames = []
	_events = {}
	if _steps.size() == 0 or _game.status().end:
		_end_play()
	else:
		_begin_step()


func _begin_step():
	_press(_keys[int(_steps[_taken])])
	_taken += 1
	_ticks_left = int(_request.hold)
	_events = {}


func _end_play():
	_ticks_left = 0
	if "actions" in _request.plays[_play]:
		_answers.append(_frames if _frames.size() > 0 else [_frame(_game.status())])
	if _play + 1 == _request.plays.size():
		_answer(_request, {"plays": _answers})
		_request = null


# Keys that stay down are not pressed again, so that only a new press is "just pressed".
func _press(keys):
	for key in _pressed:
		if not key in keys:
			Input.action_release(key)
	for key in keys:
		if not key in _pressed:
			Input.action_press(key)
	_pressed = keys


func _frame(status):
	var frame = _events
	frame.at = _in_tiles(status.at)
	frame.score = status.score
	if status.end:
		frame.end = status.end
	if "things" in _request:
		frame.things = _drawn(false)
	if "key" in _request:
		frame.key = Marshalls.variant_to_base64(_game.key())
	if "saved" in _request:
		frame.saved = Marshalls.variant_to_base64([_pressed, _game.save()])
	return frame


func _drawn(is_scenery):
	_shown = []
	_game.draw(is_scenery)
	return _shown


func _in_tiles(at):
	return [at.x / _game.tile_size - 0.5, at.y / _game.tile_size - 0.5]


func _answer(request, answer):
	answer.id = request.id
	_send(_engine.json_of(answer))


func _send(line):
	_socket.put_data(_engine.bytes_of(line + "\n"))


# Waits for the next request. troupe sends one at a time, so it ends with the line.
func _receive():
	var line = ""
	while not line.ends_with("\n"):
		var got = _socket.get_data(max(1, _socket.get_available_bytes()))
		if got[0] != OK:
			return null
		line += got[1].get_string_from_ascii()
	return _engine.value_of(line)
