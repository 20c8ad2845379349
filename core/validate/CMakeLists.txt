hexwright_library(validate
    SOURCES validate.cpp acceptance.cpp choke_points.cpp connections.cpp fairness.cpp fixes.cpp readings.cpp
            thresholds.cpp unknown_names.cpp
            checks/board_piece_seat.cpp checks/board_side_empty.cpp checks/board_stray_pieces.cpp
            checks/board_too_large.cpp checks/board_wrong_grid.cpp
            checks/card_damage_range.cpp checks/card_evolution_cycle.cpp checks/card_unknown.cpp
            checks/card_unknown_tile_type.cpp checks/card_wrong_kind.cpp checks/lane_broken.cpp checks/lane_count.cpp
            checks/lane_nexus_missing.cpp checks/map_disconnected.cpp checks/piece_duplicate_name.cpp
            checks/piece_no_card.cpp checks/piece_not_a_swarm.cpp checks/piece_off_map.cpp checks/piece_overlap.cpp
            checks/seat_unfair.cpp checks/spawner_boxed_in.cpp checks/start_near_edge.cpp checks/start_ring_special.cpp
            checks/start_seats.cpp checks/start_too_close.cpp checks/trigger_unknown_subject.cpp
            checks/threshold_unusable.cpp checks/wave_unknown_lane.cpp checks/wave_unknown_point.cpp
    USES hexwright::edit)
