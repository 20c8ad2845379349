find_package(nlohmann_json 3.11 REQUIRED)

hexwright_library(serial
    SOURCES card_json.cpp file_header.cpp game_json.cpp json_document.cpp json_fields.cpp json_value.cpp json_writer.cpp
            picture_json.cpp piece_json.cpp scenario_reader.cpp scenario_writer.cpp script.cpp tile_json.cpp
        cell_block.cpp targets_json.cpp typed_value.cpp
    USES hexwright::model
    PRIVATE nlohmann_json::nlohmann_json)
