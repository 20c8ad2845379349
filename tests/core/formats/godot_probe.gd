extends SceneTree
# Loads each scene in res://levels/deep, and writes what Godot 3 finds there beside it, as JSON.


func pair(vector):
	return [vector.x, vector.y]


func tiles_of(map):
	var tiles = []
	var details = map.get_meta("details") if map.has_meta("details") else {}
	for cell in map.get_used_cells():
		var id = map.get_cellv(cell)
		var region = map.tile_set.tile_get_region(id)
		var texture = map.tile_set.tile_get_texture(id)
		var corner = map.map_to_world(cell) + map.tile_set.tile_get_texture_offset(id)
		tiles.append({
			"cell": pair(cell),
			"centre": pair(corner + region.size / 2),
			"region": pair(region.position) + pair(region.size),
			"name": map.tile_set.tile_get_name(id),
			"facts": map.tile_set.get_meta("tiles")[id] if map.tile_set.has_meta("tiles") else null,
			"details": details.get(cell),
			"texture": texture.resource_path if texture else "",
			"drawn": texture and Rect2(Vector2.ZERO, texture.get_size() + Vector2.ONE).encloses(region),
		})
	return tiles


func metadata_of(node):
	var metadata = {"node": node.name}
	for key in node.get_meta_list():
		var value = node.get_meta(key)
		metadata[key] = pair(value) if value is Vector2 else value
	return metadata


func findings_in(root):
	var found = {"root": metadata_of(root), "tiles": tiles_of(root.get_node("Tiles")), "pieces": [], "lanes": []}
	for piece in root.get_node("Pieces").get_children():
		found.pieces.append(metadata_of(piece))
		found.pieces.back()["position"] = pair(piece.position)
	found["art"] = []
	for layer in root.get_node("Art").get_children() if root.has_node("Art") else []:
		found.art.append({"node": layer.name, "opacity": layer.modulate.a, "tiles": tiles_of(layer)})
	for lane in root.get_node("Lanes").get_children():
		found.lanes.append({"name": lane.get_meta("name"), "points": []})
		for point in lane.points:
			found.lanes.back().points.append(pair(point))
	return found


func _init():
	var folder = Directory.new()
	folder.open("res://levels/deep")
	folder.list_dir_begin(true)
	var name = folder.get_next()
	while name != "":
		if name.ends_with(".tscn"):
			var root = load("res://levels/deep/" + name).instance()
			var file = File.new()
			file.open("res://levels/deep/" + name + ".json", File.WRITE)
			file.store_string(to_json(findings_in(root)))
			file.close()
			root.free()
		name = folder.get_next()
	quit()
