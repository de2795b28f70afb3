# All that the add-on does differently in Godot 3.
extends Reference


func connect_to(socket, port):
	socket.connect_to_host("127.0.0.1", port)
	while socket.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		OS.delay_msec(1)


# Even while the game is paused, as it may be once it has ended.
func keep_running(node):
	node.pause_mode = Node.PAUSE_MODE_PROCESS


func json_of(value):
	return JSON.print(value)


func value_of(json):
	return JSON.parse(json).result


func bytes_of(text):
	return text.to_utf8()
