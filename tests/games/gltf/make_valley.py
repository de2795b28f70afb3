"""Makes valley.glb beside this script:

    blender --background --factory-startup --python tests/games/gltf/make_valley.py

Blender's (x, y, z) is glTF's (x, z, -y). blender_test.cpp holds what each node should become.
"""

import math
import pathlib

import bpy


def mesh(name, vertices, faces):
    data = bpy.data.meshes.new(name)
    data.from_pydata(vertices, [], faces)
    return data


def place(name, data, at, scale=(1, 1, 1), turn=(0, 0, 0), parent=None):
    node = bpy.data.objects.new(name, data)  # Blender itself adds .001 to a name that is taken
    node.location, node.scale, node.parent = at, scale, parent
    node.rotation_euler = [math.radians(angle) for angle in turn]
    bpy.context.scene.collection.objects.link(node)
    return node


bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.mesh.primitive_cube_add(size=1)
cube = bpy.context.object.data
bpy.data.objects.remove(bpy.context.object)

# The ground spans x from -50 to 70 and y from -20 to 60. It is z = |x - 10| / 10 + (y - 20) / 20 + 3.
corners = [(x, y, abs(x) / 5 + y / 10) for y in (-20, 20) for x in (-30, 0, 30)]
place("Terrain", mesh("Plane", corners, [(0, 1, 4, 3), (1, 2, 5, 4)]), (10, 20, 3), scale=(2, 2, 1))

place("Rock", cube, (-30, 40, 8), scale=(2, 4, 3))
place("Rock", cube, (50, -10, 6), scale=(2, 2, 2), turn=(0, 0, 45))
place("Cube", cube, (0, 50, 6), scale=(1, 1, 6), turn=(0, 90, 0))["type"] = "log"

tower = place("Tower", None, (40, 30, 6), scale=(2, 2, 2), turn=(0, 0, 90))
shaft = place("Shaft", cube, (0, 0, 2), scale=(2, 2, 4), parent=tower)
place("Balcony", cube, (1, 0, 0.5), scale=(1, 0.5, 0.25), parent=shaft)

forest = place("Forest", None, (-20, 0, 5), scale=(2, 2, 2), turn=(0, 0, -90))
for at in (0, 0, 1), (5, 0, 1), (0, 25, 1):
    place("Tree", cube, at, scale=(1, 1, 4), parent=forest)

place("Spawn", None, (10, 0, 2))
place("Spawn", None, (0, 5, 0), parent=tower)
place("Sun", bpy.data.lights.new("Sun", "SUN"), (0, 0, 50))
place("Camera", bpy.data.cameras.new("Camera"), (0, -90, 50))

output = pathlib.Path(__file__).resolve().with_name("valley.glb")
bpy.ops.export_scene.gltf(filepath=str(output), export_extras=True, export_cameras=True, export_lights=True)
