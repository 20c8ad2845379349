<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>hexwright::ArtLoader</name>
    <message numerus="yes">
        <source>%n new tile type(s).</source>
        <translation>
            <numerusform>%n new tile type.</numerusform>
            <numerusform>%n new tile types.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the project’s will be updated.</source>
        <translation>
            <numerusform>%n of the project’s will be updated.</numerusform>
            <numerusform>%n of the project’s will be updated.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loaded the art of %n tile type(s)</source>
        <translation>
            <numerusform>Loaded the art of %n tile type</numerusform>
            <numerusform>Loaded the art of %n tile types</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::Exports</name>
    <message numerus="yes">
        <source>Exported %n target(s)</source>
        <translation>
            <numerusform>Exported %n target</numerusform>
            <numerusform>Exported %n targets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::Findings</name>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <translation>
            <numerusform>%n accepted</numerusform>
            <numerusform>%n accepted</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::Inspector</name>
    <message numerus="yes">
        <source>%n thing(s) selected</source>
        <translation>
            <numerusform>%n thing selected</numerusform>
            <numerusform>%n things selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Area of %n hex(es)</source>
        <translation>
            <numerusform>Area of %n hex</numerusform>
            <numerusform>Area of %n hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lane of %n hex(es)</source>
        <translation>
            <numerusform>Lane of %n hex</numerusform>
            <numerusform>Lane of %n hexes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::LayoutEditor</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::MapGenerator</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::Outline</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::PressureGauge</name>
    <message numerus="yes">
        <source>From %n game(s)</source>
        <translation>
            <numerusform>From %n game</numerusform>
            <numerusform>From %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::ScenarioStarter</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::SeedSheet</name>
    <message numerus="yes">
        <source>Seed %1: the sides win %2 in %n game(s)</source>
        <translation>
            <numerusform>Seed %1: the sides win %2 in %n game</numerusform>
            <numerusform>Seed %1: the sides win %2 in %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::TileMapper</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::WaveMaker</name>
    <message numerus="yes">
        <source>%n wave(s)</source>
        <translation>
            <numerusform>%n wave</numerusform>
            <numerusform>%n waves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::Welcome</name>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n seat</numerusform>
            <numerusform>%n seats</numerusform>
        </translation>
    </message>
</context>
</TS>
