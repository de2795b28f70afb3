# All that the add-on does differently in Godot 4. It follows the class reference, and has not been run.
extends RefCounted


func connect_to(socket, port):
	socket.connect_to_host("127.0.0.1", port)
	while socket.poll() == OK and socket.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		OS.delay_msec(1)


func keep_running(node):
	node.process_mode = Node.PROCESS_MODE_ALWAYS


func json_of(value):
	return JSON.stringify(value)


func value_of(json):
	return JSON.parse_string(json)


func bytes_of(text):
	return text.to_utf8_buffer()
