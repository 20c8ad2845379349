editor_floor(Window BELOW Features)
target_include_directories(editor_window PUBLIC ..)
