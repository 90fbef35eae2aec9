<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Sandtable</name>
    <message numerus="yes">
        <source>Made %1, with %n counter(s).</source>
        <translation>
            <numerusform>Made %1, with %n counter.</numerusform>
            <numerusform>Made %1, with %n counters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hits by %n attacker(s), for each number needed:</source>
        <translation>
            <numerusform>Hits by %n attacker, for each number needed:</numerusform>
            <numerusform>Hits by %n attackers, for each number needed:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n counter(s) placed.</source>
        <translation>
            <numerusform>{unit}: %n counter placed.</numerusform>
            <numerusform>{unit}: %n counters placed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n counter(s) removed.</source>
        <translation>
            <numerusform>{unit}: %n counter removed.</numerusform>
            <numerusform>{unit}: %n counters removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n figure(s) split off.</source>
        <translation>
            <numerusform>{unit}: %n figure split off.</numerusform>
            <numerusform>{unit}: %n figures split off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crowded counter(s) split and spread out.</source>
        <translation>
            <numerusform>%n crowded counter split and spread out.</numerusform>
            <numerusform>%n crowded counters split and spread out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n shot(s) each</source>
        <translation>
            <numerusform>%1, %n shot each</numerusform>
            <numerusform>%1, %n shots each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) · AC %1 · %2 of %3</source>
        <translation>
            <numerusform>%n figure · AC %1 · %2 of %3</numerusform>
            <numerusform>%n figures · AC %1 · %2 of %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n attack</numerusform>
            <numerusform>%n attacks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n straggler(s) came back.</source>
        <translation>
            <numerusform>{unit}: %n straggler came back.</numerusform>
            <numerusform>{unit}: %n stragglers came back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n died of wounds.</source>
        <translation>
            <numerusform>{unit}: %n died of wounds.</numerusform>
            <numerusform>{unit}: %n died of wounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It must be from 1 to %1 times the %n attack(s) under Damage.</source>
        <translation>
            <numerusform>It must be from 1 to %1 times the %n attack under Damage.</numerusform>
            <numerusform>It must be from 1 to %1 times the %n attacks under Damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) will be crowded.</source>
        <translation>
            <numerusform>%n counter will be crowded.</numerusform>
            <numerusform>%n counters will be crowded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>…and %n more selected.</source>
        <translation>
            <numerusform>…and %n more selected.</numerusform>
            <numerusform>…and %n more selected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s)</source>
        <translation>
            <numerusform>%n counter</numerusform>
            <numerusform>%n counters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{left} of {total} left: turned over to half strength, %n figure(s)</source>
        <translation>
            <numerusform>{left} of {total} left: turned over to half strength, %n figure</numerusform>
            <numerusform>{left} of {total} left: turned over to half strength, %n figures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es)</source>
        <translation>
            <numerusform>%n hex</numerusform>
            <numerusform>%n hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attacker(s)</source>
        <translation>
            <numerusform>%n attacker</numerusform>
            <numerusform>%n attackers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Print the first %n page(s), at 100%. %1 Then print the rest.</source>
        <translation>
            <numerusform>Print the first page, at 100%. %1 Then print the rest.</numerusform>
            <numerusform>Print the first %n pages, at 100%. %1 Then print the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s).</source>
        <translation>
            <numerusform>%n counter.</numerusform>
            <numerusform>%n counters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of %1.</source>
        <translation>
            <numerusform>%n sheet of %1.</numerusform>
            <numerusform>%n sheets of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n file(s): %1</source>
        <translation>
            <numerusform>Saved %n file: %1</numerusform>
            <numerusform>Saved %n files: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n counter(s) off it.</source>
        <translation>
            <numerusform>That leaves %n counter off it.</numerusform>
            <numerusform>That leaves %n counters off it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) each</source>
        <translation>
            <numerusform>%n shot each</numerusform>
            <numerusform>%n shots each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) at %1%</source>
        <translation>
            <numerusform>%n figure at %1%</numerusform>
            <numerusform>%n figures at %1%</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) of your own.</source>
        <translation>
            <numerusform>%n creature of your own.</numerusform>
            <numerusform>%n creatures of your own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The standing armies have changed since %n counter(s) here took the field.</source>
        <translation>
            <numerusform>The standing armies have changed since %n counter here took the field.</numerusform>
            <numerusform>The standing armies have changed since %n counters here took the field.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 had only %n figure(s) to come back or be taken.</source>
        <translation>
            <numerusform>%1 had only %n figure to come back or be taken.</numerusform>
            <numerusform>%1 had only %n figures to come back or be taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n creature(s)</source>
        <translation>
            <numerusform>Add %n creature</numerusform>
            <numerusform>Add %n creatures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lost %n figure(s)</source>
        <translation>
            <numerusform>lost %n figure</numerusform>
            <numerusform>lost %n figures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took on %n recruit(s).</source>
        <translation>
            <numerusform>Took on %n recruit.</numerusform>
            <numerusform>Took on %n recruits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Joined by %1, with %n figure(s).</source>
        <translation>
            <numerusform>Joined by %1, with %n figure.</numerusform>
            <numerusform>Joined by %1, with %n figures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Got back %n prisoner(s).</source>
        <translation>
            <numerusform>Got back %n prisoner.</numerusform>
            <numerusform>Got back %n prisoners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raised with %n figure(s).</source>
        <translation>
            <numerusform>Raised with %n figure.</numerusform>
            <numerusform>Raised with %n figures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Row(s)</source>
        <translation>
            <numerusform>Import %n Row</numerusform>
            <numerusform>Import %n Rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Row(s), Leaving Out %1</source>
        <translation>
            <numerusform>Import %n Row, Leaving Out %1</numerusform>
            <numerusform>Import %n Rows, Leaving Out %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n taken prisoner.</source>
        <translation>
            <numerusform>{unit}: %n taken prisoner.</numerusform>
            <numerusform>{unit}: %n taken prisoner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n figure(s) lost, {left} left.</source>
        <translation>
            <numerusform>{unit}: %n figure lost, {left} left.</numerusform>
            <numerusform>{unit}: %n figures lost, {left} left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n figure(s) back, {left} in all.</source>
        <translation>
            <numerusform>{unit}: %n figure back, {left} in all.</numerusform>
            <numerusform>{unit}: %n figures back, {left} in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n d6</source>
        <translation>
            <numerusform>%n d6</numerusform>
            <numerusform>%n d6</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) for %1</source>
        <translation>
            <numerusform>%n die for %1</numerusform>
            <numerusform>%n dice for %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) · armour %1 · health %2</source>
        <translation>
            <numerusform>%n figure · armour %1 · health %2</numerusform>
            <numerusform>%n figures · armour %1 · health %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A box is %n figure(s).</source>
        <translation>
            <numerusform>A box is %n figure.</numerusform>
            <numerusform>A box is %n figures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s) a hit</source>
        <translation>
            <numerusform>%1, %n point a hit</numerusform>
            <numerusform>%1, %n points a hit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) count</source>
        <translation>
            <numerusform>%n figure count</numerusform>
            <numerusform>%n figures count</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n figure(s)</source>
        <translation>
            <numerusform>%1 of %n figure</numerusform>
            <numerusform>%1 of %n figures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: may move %n hex(es) ({terms}).</source>
        <translation>
            <numerusform>{unit}: may move %n hex ({terms}).</numerusform>
            <numerusform>{unit}: may move %n hexes ({terms}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: may move %n hex(es).</source>
        <translation>
            <numerusform>{unit}: may move %n hex.</numerusform>
            <numerusform>{unit}: may move %n hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: moved %n hex(es), at a cost of {cost}.</source>
        <translation>
            <numerusform>{unit}: moved %n hex, at a cost of {cost}.</numerusform>
            <numerusform>{unit}: moved %n hexes, at a cost of {cost}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: runs %n hex(es).</source>
        <translation>
            <numerusform>{unit}: runs %n hex.</numerusform>
            <numerusform>{unit}: runs %n hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 That leaves %n counter(s) crowded. Nobody has been removed.</source>
        <translation>
            <numerusform>%1 That leaves %n counter crowded. Nobody has been removed.</numerusform>
            <numerusform>%1 That leaves %n counters crowded. Nobody has been removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n play-out(s)</source>
        <translation>
            <numerusform>%n play-out</numerusform>
            <numerusform>%n play-outs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n melee(s) fought.</source>
        <translation>
            <numerusform>%n melee fought.</numerusform>
            <numerusform>%n melees fought.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{side}: %n figure(s) lost.</source>
        <translation>
            <numerusform>{side}: %n figure lost.</numerusform>
            <numerusform>{side}: %n figures lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{side}: %n figure(s) lost, and {units} gone.</source>
        <translation>
            <numerusform>{side}: %n figure lost, and {units} gone.</numerusform>
            <numerusform>{side}: %n figures lost, and {units} gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) yet to act.</source>
        <translation>
            <numerusform>%n unit yet to act.</numerusform>
            <numerusform>%n units yet to act.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %n play-out(s), with the computer on every side.</source>
        <translation>
            <numerusform>From %n play-out, with the computer on every side.</numerusform>
            <numerusform>From %n play-outs, with the computer on every side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rating %n creature(s)</source>
        <translation>
            <numerusform>Rating %n creature</numerusform>
            <numerusform>Rating %n creatures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %1, the blue counter in the middle. It stands for %n figure(s).</source>
        <translation>
            <numerusform>Click %1, the blue counter in the middle. It stands for %n figure.</numerusform>
            <numerusform>Click %1, the blue counter in the middle. It stands for %n figures.</numerusform>
        </translation>
    </message>
</context>
</TS>
