set(CMAKE_AUTOMOC ON)
qt_add_library(hexwright_editor STATIC)
set_source_files_properties(qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

set(board_sources
    canvas/board_canvas.cpp canvas/board_canvas.h
    canvas/board_controller.h
    canvas/board_scene.cpp
    canvas/camera.cpp
    canvas/film.cpp
    canvas/image_layer.cpp
    canvas/motion_painter.cpp
    canvas/overlay_painter.cpp
    canvas/projector.cpp canvas/projector.h
    play/cell_facts.cpp
    play/play_controller.cpp play/play_controller.h
    play/play_log.cpp play/play_log.h
    play/seat_list.cpp play/seat_list.h
    play/step_film.cpp
    play/step_overlay.cpp
    play/stepper.cpp play/stepper.h
    play/timeline.cpp
    play/timeline_strip.cpp play/timeline_strip.h
    play/watched_cell.cpp
)
set(board_qml
    qml/play/IntentNote.qml
    qml/play/LogLine.qml
    qml/play/PlayBar.qml
    qml/play/PlayPanel.qml
    qml/play/SeatRow.qml
    qml/play/TimelineBar.qml
)
set(board_folders canvas play)
set(board_libraries
    hexwright::catalog
    hexwright::render
)

set(shell_sources
    document/document.cpp document/document.h
    document/editor_window.cpp document/editor_window.h
    document/file_actions.cpp document/file_actions.h
    document/file_chooser.h
    document/selection.cpp document/selection.h
    document/workspace.cpp document/workspace.h
    hand/card_facts.cpp
    hand/check_keeper.cpp hand/check_keeper.h
    hand/countdown.cpp hand/countdown.h
    hand/hand_play.cpp hand/hand_play.h
    hand/recordings.cpp hand/recordings.h
    hand/seating.cpp hand/seating.h
    hand/turn_offers.cpp
    models/art_provider.cpp models/art_provider.h
    models/binder.h
    models/card_form.cpp
    models/check_form.cpp
    models/choices.cpp models/choices.h
    models/deck_form.cpp
    models/effect_form.cpp
    models/field.cpp models/field.h
    models/findings.cpp models/findings.h
    models/form_model.cpp models/form_model.h
    models/form_parts.cpp
    models/forms.h
    models/inspector.cpp models/inspector.h
    models/keyed_list.cpp models/keyed_list.h
    models/map_item_form.cpp
    models/outline.cpp models/outline.h
    models/row_list.h
    models/scenario_form.cpp
    tools/brush_tool.cpp
    tools/edit_controller.cpp tools/edit_controller.h
    tools/eraser_tool.cpp
    tools/lane_tool.cpp
    tools/piece_tool.cpp
    tools/select_tool.cpp
    tools/tool.h
)
set(shell_qml
    qml/Commands.qml
    qml/Main.qml
    qml/MainMenu.qml
    qml/Theme.qml
    qml/controls/Command.qml
    qml/controls/IconButton.qml
    qml/controls/ListEntry.qml
    qml/controls/PanelHeader.qml
    qml/controls/PickList.qml
    qml/controls/PlainLabel.qml
    qml/controls/ScrollList.qml
    qml/controls/SmallButton.qml
    qml/controls/Tip.qml
    qml/dialogs/DialogButton.qml
    qml/dialogs/FileDialogs.qml
    qml/dialogs/MessageBox.qml
    qml/form/AdderControl.qml
    qml/form/ButtonControl.qml
    qml/form/ChoiceControl.qml
    qml/form/FieldBackground.qml
    qml/form/Form.qml
    qml/form/FormRow.qml
    qml/form/LineControl.qml
    qml/form/NumberControl.qml
    qml/form/ParagraphControl.qml
    qml/form/SectionControl.qml
    qml/form/SwitchControl.qml
    qml/form/TickBox.qml
    qml/form/ValueWatcher.qml
    qml/hand/ActionPicker.qml
    qml/hand/KeepCheckDialog.qml
    qml/hand/PlayerBox.qml
    qml/hand/SetupPane.qml
    qml/hand/TurnBar.qml
    qml/hand/TurnButton.qml
    qml/panels/CardsPage.qml
    qml/panels/FindingsPanel.qml
    qml/panels/InspectorPanel.qml
    qml/panels/MainToolBar.qml
    qml/panels/ProjectPanel.qml
    qml/panels/StatusBar.qml
    qml/panels/TilePalette.qml
    qml/panels/Toast.qml
    qml/panels/ToolButtons.qml
)
set(shell_folders document hand models tools)
set(shell_libraries
    hexwright::catalog
    hexwright::edit
    hexwright::exchange
    hexwright::qtbase
    hexwright::render
    hexwright::store
    hexwright::validate
    hexwright_translations
    Qt6::Svg
)

# Compiling QML ahead of time would double the build, to save a few milliseconds at the first start.
qt_add_qml_module(hexwright_editor
    URI Hexwright
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/Hexwright"
    NO_CACHEGEN
    DEPENDENCIES QtQuick
    SOURCES ${board_sources} ${shell_sources}
    QML_FILES ${board_qml} ${shell_qml}
)
# The generated type registration includes each header by its bare name.
target_include_directories(hexwright_editor PUBLIC . PRIVATE ${board_folders} ${shell_folders})
target_link_libraries(hexwright_editor PUBLIC Qt6::Quick Qt6::QuickControls2 ${board_libraries} ${shell_libraries})

set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
file(GLOB ui_icons CONFIGURE_DEPENDS "${icons}/ui/*.svg")
qt_add_resources(hexwright_editor ui_icons PREFIX /icons BASE "${icons}" FILES "${icons}/hexwright.svg" ${ui_icons})
