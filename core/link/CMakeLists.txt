pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(Mosquitto REQUIRED IMPORTED_TARGET GLOBAL libmosquitto>=2.0)

add_library(seabattle_link STATIC
    broker_channel.cpp
    channel.cpp
    chat_book.cpp
    courier.cpp
    crypto.cpp
    dialling_channel.cpp
    discovery.cpp
    invitation.cpp
    letter.cpp
    link.cpp
    link_state.cpp
    listening_channel.cpp
    move_log.cpp
    mqtt_client.cpp
    network.cpp
    offer_fetcher.cpp
    packet.cpp
    packet_socket.cpp
    relay_group.cpp
    rematch_talk.cpp
    retelling.cpp
    sealed_game.cpp
    transcript.cpp
    trouble.cpp
)
set_target_properties(seabattle_link PROPERTIES AUTOMOC ON)
target_link_libraries(seabattle_link
    PUBLIC seabattle_record Qt6::Network PRIVATE PkgConfig::Sodium PkgConfig::Mosquitto)
