<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>FindingsPanel</name>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::Inspector</name>
    <message numerus="yes">
        <source>Lane of %n hex(es)</source>
        <translation>
            <numerusform>Lane of %n hex</numerusform>
            <numerusform>Lane of %n hexes</numerusform>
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
</TS>
