<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Sandtable</name>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Schlacht</translation>
    </message>
    <message>
        <source>Next &amp;Round</source>
        <translation>Nächste &amp;Runde</translation>
    </message>
    <message>
        <source>Next &amp;Phase</source>
        <translation>Nächste &amp;Phase</translation>
    </message>
    <message>
        <source>&amp;Next Counter to Act</source>
        <translation>&amp;Nächster Marker am Zug</translation>
    </message>
    <message>
        <source>&amp;End the Battle…</source>
        <translation>Schlacht b&amp;eenden…</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>Rü&amp;ckschau</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Moment…</source>
        <translation>&amp;Lesezeichen setzen…</translation>
    </message>
    <message>
        <source>A&amp;fter-Action Report…</source>
        <translation>&amp;Gefechtsbericht…</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>&amp;Maßstab…</translation>
    </message>
    <message>
        <source>Name, &amp;Table and Clock…</source>
        <translation>Name, &amp;Tisch und Uhr…</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Hausregeln…</translation>
    </message>
    <message>
        <source>&amp;Add Side…</source>
        <translation>P&amp;artei hinzufügen…</translation>
    </message>
    <message>
        <source>Spread &amp;Out Crowded Stacks</source>
        <translation>Überfüllte &amp;Stapel verteilen</translation>
    </message>
    <message>
        <source>Book of &amp;War Conversion Table…</source>
        <translation>&amp;Umrechnung für Book of War…</translation>
    </message>
    <message>
        <source>Test a &amp;Die…</source>
        <translation>&amp;Würfel testen…</translation>
    </message>
    <message>
        <source>Usage: sandtable [FILE]        opens the window</source>
        <translation>Aufruf: sandtable [DATEI]       öffnet das Fenster</translation>
    </message>
    <message>
        <source>       sandtable COMMAND …     needs no display; each has --help and --json</source>
        <translation>        sandtable BEFEHL …      braucht keine Anzeige; jeder kennt --help und --json</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>%1 is missing. Usage: %2</source>
        <translation>%1 fehlt. Aufruf: %2</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Usage: %2</source>
        <translation>„%1“ ist ein Argument zu viel. Aufruf: %2</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file. Try sandtable --help.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei. Siehe sandtable --help.</translation>
    </message>
    <message>
        <source>%1 (--%2)</source>
        <translation>%1 (--%2)</translation>
    </message>
    <message>
        <source>Its name, or its place in the campaign from 1. By default, the one that was open.</source>
        <translation>Ihr Name oder ihre Nummer in der Kampagne, ab 1. Standard: die zuletzt geöffnete.</translation>
    </message>
    <message>
        <source>How many to use. By default, one for each core. It does not change the answer.</source>
        <translation>Wie viele genutzt werden. Standard: einer je Kern. Das Ergebnis bleibt gleich.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Was exportiert wird</translation>
    </message>
    <message>
        <source>%1 should end in .csv.</source>
        <translation>%1 muss auf .csv enden.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Writes the roster, losses or log as CSV.</source>
        <translation>Schreibt Heeresliste, Verluste oder Protokoll als CSV.</translation>
    </message>
    <message>
        <source>--square is for a Universal VTT file, and --map-width for a picture.</source>
        <translation>--square gilt für eine Universal-VTT-Datei, --map-width für ein Bild.</translation>
    </message>
    <message>
        <source>The map does not say how large a square is, so it is taken for a table inch, %1. Give --square or --ground for another.</source>
        <translation>Die Karte nennt keine Feldgröße, daher gilt ein Feld als ein Tischzoll, %1. Mit --square oder --ground lässt sich das ändern.</translation>
    </message>
    <message>
        <source>%1 exists already. Add --force to replace it.</source>
        <translation>%1 existiert bereits. Zum Ersetzen --force angeben.</translation>
    </message>
    <message>
        <source>Over the stacking maximum, and marked as crowded: %1.</source>
        <translation>Über der Stapelgrenze und als überfüllt markiert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Made %1, with %n counter(s).</source>
        <translation>
            <numerusform>%1 mit %n Marker erstellt.</numerusform>
            <numerusform>%1 mit %n Markern erstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Standing army: %1</source>
        <translation>Stehendes Heer: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) at %1%</source>
        <translation>
            <numerusform>%n Figur bei %1&#xa0;%</numerusform>
            <numerusform>%n Figuren bei %1&#xa0;%</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) of your own.</source>
        <translation>
            <numerusform>%n eigene Kreatur.</numerusform>
            <numerusform>%n eigene Kreaturen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drew %1.</source>
        <translation>%1 gezeichnet.</translation>
    </message>
    <message>
        <source>A CSV file with a row for each counter.</source>
        <translation>Eine CSV-Datei mit einer Zeile je Marker.</translation>
    </message>
    <message>
        <source>A CSV file with a row for each of your own creatures.</source>
        <translation>Eine CSV-Datei mit einer Zeile je eigener Kreatur.</translation>
    </message>
    <message>
        <source>A PNG, JPEG, WebP, SVG or Universal VTT map.</source>
        <translation>Eine Karte als PNG, JPEG, WebP, SVG oder Universal VTT.</translation>
    </message>
    <message>
        <source>How wide a picture is on the table (default 48).</source>
        <translation>Breite eines Bildes auf dem Tisch (Standard: 48).</translation>
    </message>
    <message>
        <source>The ground across a square of a Universal VTT map, such as 5ft.</source>
        <translation>Geländestrecke je Feld einer Universal-VTT-Karte, etwa 5ft.</translation>
    </message>
    <message>
        <source>d20 (the default), book-of-war, hearts-of-tin or army-tactics.</source>
        <translation>d20 (Standard), book-of-war, hearts-of-tin oder army-tactics.</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>OUT ersetzen, falls vorhanden.</translation>
    </message>
    <message>
        <source>Makes a campaign of one battle.</source>
        <translation>Erstellt eine Kampagne mit einer Schlacht.</translation>
    </message>
    <message>
        <source>Lists what a campaign holds.</source>
        <translation>Listet den Inhalt einer Kampagne auf.</translation>
    </message>
    <message>
        <source>Draws the battle.</source>
        <translation>Zeichnet die Schlacht.</translation>
    </message>
    <message>
        <source>Only what the players may know.</source>
        <translation>Nur, was die Spieler wissen dürfen.</translation>
    </message>
    <message>
        <source>battle (the default) or table.</source>
        <translation>battle (Standard) oder table.</translation>
    </message>
    <message>
        <source>In pixels (default 1920x1080).</source>
        <translation>In Pixeln (Standard: 1920x1080).</translation>
    </message>
    <message>
        <source>--duel takes two units, with a comma between.</source>
        <translation>--duel erwartet zwei Einheiten, durch ein Komma getrennt.</translation>
    </message>
    <message numerus="yes">
        <source>%n play-out(s)</source>
        <translation>
            <numerusform>%n Durchlauf</numerusform>
            <numerusform>%n Durchläufe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins %2 ± %3, and loses %4 of its strength (%5% to %6% in four runs of five).</source>
        <translation>%1: Sieg in %2 ± %3, bei %4 Verlust an Stärke (%5&#xa0;% bis %6&#xa0;% in vier von fünf Durchläufen).</translation>
    </message>
    <message>
        <source>Undecided: %1</source>
        <translation>Unentschieden: %1</translation>
    </message>
    <message>
        <source>It lasts about %1 rounds (%2 to %3).</source>
        <translation>Dauer: etwa %1 Runden (%2 bis %3).</translation>
    </message>
    <message>
        <source>Chance to survive</source>
        <translation>Überlebenschance</translation>
    </message>
    <message>
        <source>Has the computer play the battle out many times.</source>
        <translation>Lässt den Computer die Schlacht viele Male durchspielen.</translation>
    </message>
    <message>
        <source>How many times (default 1000).</source>
        <translation>Wie oft (Standard: 1000).</translation>
    </message>
    <message>
        <source>The same seed gives the same answer (default 1).</source>
        <translation>Gleicher Startwert, gleiches Ergebnis (Standard: 1).</translation>
    </message>
    <message>
        <source>Only these two, face to face: names or #ids, with a comma between.</source>
        <translation>Nur diese beiden gegeneinander: Namen oder #IDs, durch ein Komma getrennt.</translation>
    </message>
    <message>
        <source>Turns off: %1</source>
        <translation>Schaltet ab: %1</translation>
    </message>
    <message>
        <source>--back-offset is two numbers of millimetres, right and down, like 1.5,-0.25.</source>
        <translation>--back-offset erwartet zwei Zahlen in Millimetern, nach rechts und unten, etwa 1.5,-0.25.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this print.</source>
        <translation>--%1 gilt nicht für diesen Druck.</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
    <message>
        <source>Only these counters: names or #ids, with commas between.</source>
        <translation>Nur diese Marker: Namen oder #IDs, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Moves the backs right and down, in mm, as a back is read.</source>
        <translation>Verschiebt die Rückseiten nach rechts und unten, in mm, von hinten gesehen.</translation>
    </message>
    <message>
        <source>Prints counters, map, templates, tables, roster, report or alignment to PDF, SVG or PNG.</source>
        <translation>Druckt counters, map, templates, tables, roster, report oder alignment als PDF, SVG oder PNG.</translation>
    </message>
    <message>
        <source>There is no creature called “%1”. Leave the name out to rate them all.</source>
        <translation>Es gibt keine Kreatur namens „%1“. Ohne Namen werden alle bewertet.</translation>
    </message>
    <message>
        <source>EHD</source>
        <translation>EHD</translation>
    </message>
    <message>
        <source>In its source</source>
        <translation>Laut Quelle</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>Monstermark</source>
        <translation>Monstermark</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rates one creature, or all, by simulated fights.</source>
        <translation>Bewertet eine oder alle Kreaturen durch simulierte Kämpfe.</translation>
    </message>
    <message>
        <source>A CSV file of creatures, in place of the built-in ones.</source>
        <translation>Eine CSV-Datei mit Kreaturen anstelle der mitgelieferten.</translation>
    </message>
    <message>
        <source>Fights a point (default 1000).</source>
        <translation>Kämpfe je Messpunkt (Standard: 1000).</translation>
    </message>
    <message>
        <source>The fighters’ armour: leather, chain (the default) or plate.</source>
        <translation>Rüstung der Kämpfer: leather, chain (Standard) oder plate.</translation>
    </message>
    <message>
        <source>Their chance of a plus at each level (default 15).</source>
        <translation>Ihre Chance auf ein Plus je Stufe (Standard: 15).</translation>
    </message>
    <message>
        <source>Only those whose rating differs from the file’s.</source>
        <translation>Nur die, deren Wertung von der Datei abweicht.</translation>
    </message>
    <message>
        <source>Who acts: names or #ids, with commas between</source>
        <translation>Wer handelt: Namen oder #IDs, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>There is no procedure “%1”. Leave it out to list them.</source>
        <translation>Es gibt keinen Ablauf „%1“. Ohne Angabe werden alle aufgelistet.</translation>
    </message>
    <message>
        <source>“%1” is not an input. Write it as name=value.</source>
        <translation>„%1“ ist keine Eingabe. Schreibweise: Name=Wert.</translation>
    </message>
    <message>
        <source>Say who acts, with unit=NAME.</source>
        <translation>Mit unit=NAME angeben, wer handelt.</translation>
    </message>
    <message>
        <source>%1 is not open to %2.</source>
        <translation>%1 ist für %2 nicht möglich.</translation>
    </message>
    <message>
        <source>Say where to aim it, with x= and y= in table inches.</source>
        <translation>Das Ziel mit x= und y= in Tischzoll angeben.</translation>
    </message>
    <message>
        <source>--seed takes a whole number of 0 or more.</source>
        <translation>--seed erwartet eine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>Another roll is needed: %1. Add it to --dice, or add --seed to have the rest rolled.</source>
        <translation>Ein weiterer Wurf ist nötig: %1. Bei --dice ergänzen oder den Rest mit --seed würfeln lassen.</translation>
    </message>
    <message>
        <source>Runs one of the rulebook’s procedures, or lists them with their inputs.</source>
        <translation>Führt einen Ablauf des Regelwerks aus oder listet alle mit ihren Eingaben auf.</translation>
    </message>
    <message>
        <source>Real dice, in the order that they are rolled, such as 13,2.</source>
        <translation>Echte Würfel in der Reihenfolge der Würfe, etwa 13,2.</translation>
    </message>
    <message>
        <source>Roll from this seed instead of the battle’s own dice.</source>
        <translation>Mit diesem Startwert würfeln statt mit den Würfeln der Schlacht.</translation>
    </message>
    <message>
        <source>Save the result here. Without it, nothing is changed.</source>
        <translation>Das Ergebnis hier speichern. Ohne diese Angabe wird nichts geändert.</translation>
    </message>
    <message numerus="yes">
        <source>Hits by %n attacker(s), for each number needed:</source>
        <translation>
            <numerusform>Treffer durch %n Angreifer, je Mindestwurf:</numerusform>
            <numerusform>Treffer durch %n Angreifer, je Mindestwurf:</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>noun</comment>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1. %2.</translation>
    </message>
    <message>
        <source>Say how many attack, with --attackers.</source>
        <translation>Die Zahl der Angreifer mit --attackers angeben.</translation>
    </message>
    <message>
        <source>Give both --need and --roll, or neither for the whole table.</source>
        <translation>--need und --roll zusammen angeben, oder keines von beiden für die ganze Tabelle.</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>What one inch stands for, such as 10yd (the default), 5ft or 2m.</source>
        <translation>Wofür ein Zoll steht, etwa 10yd (Standard), 5ft oder 2m.</translation>
    </message>
    <message>
        <source>The figure ratio, such as 20 (the default) or 1:20.</source>
        <translation>Das Figurenverhältnis, etwa 20 (Standard) oder 1:20.</translation>
    </message>
    <message>
        <source>Ranges are 10 ft to a listed inch, not 10 yd.</source>
        <translation>Reichweiten gelten mit 10 ft je Regelzoll statt 10 yd.</translation>
    </message>
    <message>
        <source>A listed area, in inches (default 4).</source>
        <translation>Eine Fläche laut Regeln, in Zoll (Standard: 4).</translation>
    </message>
    <message>
        <source>A listed range, in inches (default 12).</source>
        <translation>Eine Reichweite laut Regeln, in Zoll (Standard: 12).</translation>
    </message>
    <message>
        <source>Works out a scale.</source>
        <translation>Berechnet einen Maßstab.</translation>
    </message>
    <message>
        <source>Reads the hit tables: one result, or the whole table.</source>
        <translation>Liest die Treffertabellen: ein Ergebnis oder die ganze Tabelle.</translation>
    </message>
    <message>
        <source>How many attack, up to a million.</source>
        <translation>Zahl der Angreifer, bis zu einer Million.</translation>
    </message>
    <message>
        <source>The number that each needs on a d20.</source>
        <translation>Die Zahl, die jeder auf einem d20 braucht.</translation>
    </message>
    <message>
        <source>The d20 that was rolled.</source>
        <translation>Das Ergebnis des d20.</translation>
    </message>
    <message>
        <source>Works out the Book of War’s d6 targets.</source>
        <translation>Berechnet die d6-Zielwerte für Book of War.</translation>
    </message>
    <message>
        <source>Sides of the hit and damage die (default 6).</source>
        <translation>Seiten des Treffer- und Schadenswürfels (Standard: 6).</translation>
    </message>
    <message>
        <source>Rounds to a turn, from 1 to 6 (default 3).</source>
        <translation>Runden je Zug, von 1 bis 6 (Standard: 3).</translation>
    </message>
    <message>
        <source>Men along a figure’s front (default 5).</source>
        <translation>Mann in der Front einer Figur (Standard: 5).</translation>
    </message>
    <message>
        <source>Men to a figure (default 10).</source>
        <translation>Mann je Figur (Standard: 10).</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Kampagne</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Re-r&amp;oll</source>
        <translation>&amp;Neu würfeln</translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation>Maßstab ändern</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Schlacht beginnen</translation>
    </message>
    <message>
        <source>Co&amp;mputer</source>
        <translation>&amp;Computer</translation>
    </message>
    <message>
        <source>&amp;Who Plays Each Side</source>
        <translation>&amp;Wer spielt welche Partei</translation>
    </message>
    <message>
        <source>&amp;Play Its Turn</source>
        <translation>Seinen &amp;Zug spielen</translation>
    </message>
    <message>
        <source>Play One &amp;Step</source>
        <translation>Einen &amp;Schritt spielen</translation>
    </message>
    <message>
        <source>Play the Selected &amp;Counters</source>
        <translation>Ausgewählte &amp;Marker spielen</translation>
    </message>
    <message>
        <source>Resolve &amp;All Engagements</source>
        <translation>&amp;Alle Gefechte auswerten</translation>
    </message>
    <message>
        <source>&amp;Forecast…</source>
        <translation>&amp;Prognose…</translation>
    </message>
    <message>
        <source>&amp;Duel of the Selected Two…</source>
        <translation>&amp;Duell der zwei Ausgewählten…</translation>
    </message>
    <message>
        <source>&amp;Bestiary and Ratings…</source>
        <translation>&amp;Bestiarium und Wertungen…</translation>
    </message>
    <message>
        <source>Drag to move this panel to another edge</source>
        <translation>Ziehen, um diese Leiste an einen anderen Rand zu setzen</translation>
    </message>
    <message>
        <source>Put Them &amp;Back</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Go to: %1</source>
        <translation>Gehe zu: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>%1 has been changed by another program. Saving will ask before it replaces that.</source>
        <translation>%1 wurde von einem anderen Programm geändert. Beim Speichern wird vor dem Ersetzen nachgefragt.</translation>
    </message>
    <message>
        <source>Open That Version</source>
        <translation>Jene Version öffnen</translation>
    </message>
    <message>
        <source>The recovery journal cannot be written (%1), so a crash would lose what is not saved.</source>
        <translation>Das Wiederherstellungsjournal lässt sich nicht schreiben (%1). Bei einem Absturz ginge Ungespeichertes verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Neue Schlacht</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Sandtable campaigns (*.sandtable *.json);;All files (*)</source>
        <translation>Sandtable-Kampagnen (*.sandtable *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Cannot Open</source>
        <translation>Öffnen nicht möglich</translation>
    </message>
    <message>
        <source>%1

Open one of its earlier versions?</source>
        <translation>%1

Eine frühere Version öffnen?</translation>
    </message>
    <message>
        <source>Earlier Versions</source>
        <translation>Frühere Versionen</translation>
    </message>
    <message>
        <source>There are none yet. Each save keeps the version that it replaces.</source>
        <translation>Es gibt noch keine. Jedes Speichern bewahrt die ersetzte Version auf.</translation>
    </message>
    <message>
        <source>The earlier versions of %1:</source>
        <translation>Frühere Versionen von %1:</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>%1

Any earlier file is unchanged, and the campaign is still open. Try Save As, in another place.</source>
        <translation>%1

Eine frühere Datei bleibt unverändert, und die Kampagne ist noch offen. Versuchen Sie „Speichern unter“ an einem anderen Ort.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Sandtable campaigns (*.sandtable)</source>
        <translation>Sandtable-Kampagnen (*.sandtable)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Language and Look…</source>
        <translation>Sprache und Aussehe&amp;n…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;New Campaign</source>
        <translation>&amp;Neue Kampagne</translation>
    </message>
    <message>
        <source>Open an &amp;Example</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>Frühere &amp;Versionen…</translation>
    </message>
    <message>
        <source>&amp;Import Roster…</source>
        <translation>&amp;Heeresliste importieren…</translation>
    </message>
    <message>
        <source>Import &amp;Bestiary…</source>
        <translation>Bestiarium &amp;importieren…</translation>
    </message>
    <message>
        <source>Import &amp;Map…</source>
        <translation>&amp;Karte importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport Picture…</source>
        <translation>Bild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export &amp;CSV</source>
        <translation>&amp;CSV exportieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Einige Buchstaben eines Befehls tippen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Berserkers</source>
        <translation>Berserker</translation>
    </message>
    <message>
        <source>Trolls</source>
        <translation>Trolle</translation>
    </message>
    <message>
        <source>The Party</source>
        <translation>Die Helden</translation>
    </message>
    <message numerus="yes">
        <source>Click %1, the blue counter in the middle. It stands for %n figure(s).</source>
        <translation>
            <numerusform>Klicken Sie auf %1, den blauen Marker in der Mitte. Er steht für %n Figur.</numerusform>
            <numerusform>Klicken Sie auf %1, den blauen Marker in der Mitte. Er steht für %n Figuren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag it up against %1. It squares up to them by itself.</source>
        <translation>Ziehen Sie ihn an den Marker „%1“ heran. Er richtet sich von selbst aus.</translation>
    </message>
    <message>
        <source>The panel on the right has the exact odds. Click Roll, or type a real d20 beside it. Ctrl+Z undoes anything.</source>
        <translation>Rechts stehen die genauen Chancen. Klicken Sie auf „Würfeln“, oder tippen Sie daneben einen echten d20 ein. Strg+Z macht alles rückgängig.</translation>
    </message>
    <message>
        <source>As the odds said, eight men are no match for trolls. Now for a spell: click %1, with the star.</source>
        <translation>Wie die Chancen zeigten, sind acht Mann Trollen nicht gewachsen. Nun ein Zauber: Klicken Sie auf „%1“, mit dem Stern.</translation>
    </message>
    <message>
        <source>Press T. The fireball is the right size for this scale. Move it over the orcs on the hill, and double-click.</source>
        <translation>Drücken Sie T. Der Feuerball hat die richtige Größe für diesen Maßstab. Führen Sie ihn über die Orks auf dem Hügel und doppelklicken Sie.</translation>
    </message>
    <message>
        <source>The log below explains every roll. Click Next round, at the top right.</source>
        <translation>Das Protokoll unten erklärt jeden Wurf. Klicken Sie oben rechts auf „Nächste Runde“.</translation>
    </message>
    <message>
        <source>That is the game. F5 shows it to the players, Ctrl+K brings in a computer opponent, Ctrl+P prints the counters, and F1 is the manual.</source>
        <translation>Das ist das Spiel. F5 zeigt es den Spielern, Strg+K holt einen Computergegner, Strg+P druckt die Marker, und F1 öffnet das Handbuch.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;Guided First Battle</source>
        <translation>&amp;Geführte erste Schlacht</translation>
    </message>
    <message>
        <source>&amp;About Sandtable</source>
        <translation>Über &amp;Sandtable</translation>
    </message>
    <message>
        <source>About Sandtable</source>
        <translation>Über Sandtable</translation>
    </message>
    <message>
        <source>Sandtable %1
A battle map for old-school mass combat.

The d20 rules are from the articles “Mass Combat 1” and “Mass Combat 2: A Question of Scale” (Nagora’s Corner, 2014). Book of War and equivalent hit dice are by Daniel R. Collins, Hearts of Tin is by Ross Mac, and the Monstermark is by Don Turnbull. The army tactics are from the anonymous “Mass Combat Rules Upgrade”.</source>
        <translation>Sandtable %1
Eine Schlachtkarte für Old-School-Massenkämpfe.

Die d20-Regeln stammen aus den Artikeln „Mass Combat 1“ und „Mass Combat 2: A Question of Scale“ (Nagora’s Corner, 2014). Book of War und die äquivalenten Trefferwürfel sind von Daniel R. Collins, Hearts of Tin ist von Ross Mac und das Monstermark von Don Turnbull. Die Heerestaktik stammt aus dem anonymen „Mass Combat Rules Upgrade“.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>As the system has it</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>On the table it will be %1 × %2.</source>
        <translation>Auf dem Tisch misst es %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n counter(s) off it.</source>
        <translation>
            <numerusform>Damit liegt %n Marker außerhalb.</numerusform>
            <numerusform>Damit liegen %n Marker außerhalb.</numerusform>
        </translation>
    </message>
    <message>
        <source>Map &amp;Picture</source>
        <translation>&amp;Kartenbild</translation>
    </message>
    <message>
        <source>&amp;Load a Picture or Universal VTT…</source>
        <translation>Bild oder Universal VTT &amp;laden…</translation>
    </message>
    <message>
        <source>Scale by a Known &amp;Distance</source>
        <translation>Nach bekannter &amp;Strecke skalieren</translation>
    </message>
    <message>
        <source>Scale by Its &amp;Grid</source>
        <translation>Nach dem &amp;Raster skalieren</translation>
    </message>
    <message>
        <source>&amp;Size and Place…</source>
        <translation>&amp;Größe und Lage…</translation>
    </message>
    <message>
        <source>Map Picture</source>
        <translation>Kartenbild</translation>
    </message>
    <message>
        <source>&amp;Remove It</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Maps (%1 *.dd2vtt *.uvtt *.df2vtt);;All files (*)</source>
        <translation>Karten (%1 *.dd2vtt *.uvtt *.df2vtt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Picture for a Counter</source>
        <translation>Bild für einen Marker</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Bilder (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Loading the picture</source>
        <translation>Bild wird geladen</translation>
    </message>
    <message>
        <source>No Room</source>
        <translation>Kein Platz</translation>
    </message>
    <message>
        <source>Lay the Map</source>
        <translation>Karte auslegen</translation>
    </message>
    <message>
        <source>It is %1 × %2 squares. The file does not say how large a square is.</source>
        <translation>Sie hat %1 × %2 Felder. Die Datei nennt keine Feldgröße.</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels. Once it is laid, Battle &gt; Map Picture can scale it by a known distance or by its grid.</source>
        <translation>Sie hat %1 × %2 Pixel. Nach dem Auslegen lässt sie sich unter Schlacht &gt; Kartenbild nach einer bekannten Strecke oder ihrem Raster skalieren.</translation>
    </message>
    <message>
        <source>Scale the Picture</source>
        <translation>Bild skalieren</translation>
    </message>
    <message>
        <source>The last picture is still being drawn.</source>
        <translation>Das letzte Bild wird noch gezeichnet.</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>As seen by</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>The DM, with every secret</source>
        <translation>SL, mit allen Geheimnissen</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Drawing %1</source>
        <translation>%1 wird gezeichnet</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>S&amp;pieler</translation>
    </message>
    <message>
        <source>Players’ &amp;Window</source>
        <translation>Spieler&amp;fenster</translation>
    </message>
    <message>
        <source>Free&amp;ze</source>
        <translation>&amp;Einfrieren</translation>
    </message>
    <message>
        <source>&amp;Black Out</source>
        <translation>Ab&amp;dunkeln</translation>
    </message>
    <message>
        <source>P&amp;ing at the Pointer</source>
        <translation>&amp;Ping am Mauszeiger</translation>
    </message>
    <message>
        <source>&amp;Cover All with Fog</source>
        <translation>Alles mit &amp;Nebel bedecken</translation>
    </message>
    <message>
        <source>Reveal &amp;All</source>
        <translation>&amp;Alles aufdecken</translation>
    </message>
    <message>
        <source>Reveal What They Can &amp;See</source>
        <translation>&amp;Sichtfeld aufdecken</translation>
    </message>
    <message>
        <source>&amp;Keystone…</source>
        <translation>&amp;Trapezkorrektur…</translation>
    </message>
    <message>
        <source>&amp;True Size…</source>
        <translation>&amp;Originalgröße…</translation>
    </message>
    <message>
        <source>&amp;Pan Their View by an Inch</source>
        <translation>Spieleransicht um einen Zoll &amp;verschieben</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>direction</comment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Language and Look</source>
        <translation>Sprache und Aussehen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>not dark</comment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Another language takes effect at the next start.</source>
        <translation>Eine andere Sprache gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Sandtable did not close properly, and what it kept cannot be read. %1</source>
        <translation>Sandtable wurde nicht richtig beendet, und das Gesicherte ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>never saved</source>
        <translation>nie gespeichert</translation>
    </message>
    <message>
        <source>Sandtable did not close properly. Everything up to your last action was kept.

%1 (%2)
%3
%4</source>
        <translation>Sandtable wurde nicht richtig beendet. Alles bis zur letzten Aktion wurde gesichert.

%1 (%2)
%3
%4</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Später fragen</translation>
    </message>
    <message>
        <source>%1

If you replace it, the other program’s work is kept under File &gt; Earlier Versions.</source>
        <translation>%1

Beim Ersetzen bleibt die Arbeit des anderen Programms unter Datei &gt; Frühere Versionen erhalten.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The file stays as it is until you save.</source>
        <translation>Die Datei bleibt bis zum Speichern unverändert.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Heere</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiarium</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Schablonen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Armies and tools</source>
        <translation>Heere und Werkzeuge</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Counter</source>
        <translation>&amp;Marker</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles aus&amp;wählen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <comment>verb</comment>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Turn &amp;Over</source>
        <translation>&amp;Umdrehen</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>&amp;Nach links drehen</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>&amp;Fan Out Stack</source>
        <translation>Stapel auf&amp;fächern</translation>
    </message>
    <message>
        <source>&amp;Split…</source>
        <translation>&amp;Teilen…</translation>
    </message>
    <message>
        <source>&amp;Merge, or Join as Leader</source>
        <translation>&amp;Vereinen oder als Anführer anschließen</translation>
    </message>
    <message>
        <source>Form Li&amp;ne</source>
        <translation>L&amp;inie bilden</translation>
    </message>
    <message>
        <source>Form &amp;Column</source>
        <translation>K&amp;olonne bilden</translation>
    </message>
    <message>
        <source>Form &amp;Block</source>
        <translation>Blo&amp;ck bilden</translation>
    </message>
    <message>
        <source>&amp;Group as They Stand</source>
        <translation>Wie aufgestellt &amp;gruppieren</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>Gru&amp;ppierung aufheben</translation>
    </message>
    <message>
        <source>Hold in Reser&amp;ve…</source>
        <translation>In Reserve zur&amp;ückhalten…</translation>
    </message>
    <message>
        <source>Leave the Field</source>
        <translation>Feld verlassen</translation>
    </message>
    <message>
        <source>Enlist in the Stan&amp;ding Army</source>
        <translation>Ins stehen&amp;de Heer aufnehmen</translation>
    </message>
    <message>
        <source>Enlisted. C shows the standing armies.</source>
        <translation>Aufgenommen. C zeigt die stehenden Heere.</translation>
    </message>
    <message>
        <source>Add to M&amp;y Bestiary</source>
        <translation>In &amp;mein Bestiarium aufnehmen</translation>
    </message>
    <message>
        <source>Added to the bestiary, under %1.</source>
        <translation>Ins Bestiarium aufgenommen, unter „%1“.</translation>
    </message>
    <message>
        <source>&amp;Hide or Reveal</source>
        <translation>Verbergen oder &amp;zeigen</translation>
    </message>
    <message>
        <source>The &amp;Players See</source>
        <translation>Die &amp;Spieler sehen</translation>
    </message>
    <message>
        <source>As for its side</source>
        <translation>Wie die Partei</translation>
    </message>
    <message>
        <source>He&amp;ight</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Use &amp;a Picture…</source>
        <translation>Bild w&amp;ählen…</translation>
    </message>
    <message>
        <source>Change Side</source>
        <translation>Partei wechseln</translation>
    </message>
    <message>
        <source>Select It</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Schablone</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>S&amp;puren</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the Battle</source>
        <translation>&amp;Schlacht einpassen</translation>
    </message>
    <message>
        <source>Fit the &amp;Whole Table</source>
        <translation>Ganzen &amp;Tisch einpassen</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>&amp;Snap to Grid</source>
        <translation>Am Raster &amp;ausrichten</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>K&amp;oordinaten</translation>
    </message>
    <message>
        <source>Grid S&amp;hape</source>
        <translation>Raster&amp;form</translation>
    </message>
    <message>
        <source>%1: open the example</source>
        <translation>%1: Beispiel öffnen</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>%1: new battle</source>
        <translation>%1: neue Schlacht</translation>
    </message>
    <message>
        <source>Mass combat for old-school campaigns</source>
        <translation>Massenkampf für Old-School-Kampagnen</translation>
    </message>
    <message>
        <source>Guided first battle</source>
        <translation>Geführte erste Schlacht</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Armies and Tools</source>
        <translation>&amp;Heere und Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Combat</source>
        <translation>&amp;Kampf</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Protokoll</translation>
    </message>
    <message>
        <source>Only you see this: it touches fog or a hidden counter.</source>
        <translation>Nur Sie sehen das: Es berührt Nebel oder einen verborgenen Marker.</translation>
    </message>
    <message>
        <source>First: %1. To skip it, click a later phase.</source>
        <translation>Zuerst: %1. Zum Überspringen eine spätere Phase anklicken.</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Leisten</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Plänkeln</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>The computer plays no side. Give one a stance first.</source>
        <translation>Der Computer spielt keine Partei. Geben Sie zuerst einer eine Haltung.</translation>
    </message>
    <message>
        <source>The battle is decided.</source>
        <translation>Die Schlacht ist entschieden.</translation>
    </message>
    <message>
        <source>Both sides pick at once. Have the computer play both, or tick it in the exchange and pick your own tactic.</source>
        <translation>Beide Parteien wählen zugleich. Lassen Sie den Computer beide spielen, oder haken Sie ihn im Schlagabtausch an und wählen Sie Ihre eigene Taktik.</translation>
    </message>
    <message>
        <source>The computer is waiting for you to finish this phase.</source>
        <translation>Der Computer wartet, bis Sie diese Phase beenden.</translation>
    </message>
    <message>
        <source>The computer has nothing for that to do in this phase.</source>
        <translation>Der Computer hat dafür in dieser Phase nichts zu tun.</translation>
    </message>
    <message>
        <source>No melee is waiting to be fought.</source>
        <translation>Es steht kein Nahkampf an.</translation>
    </message>
    <message>
        <source>Play-outs</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>A forecast needs two sides on the table.</source>
        <translation>Eine Prognose braucht zwei Parteien auf dem Tisch.</translation>
    </message>
    <message>
        <source>it casts spells</source>
        <translation>die Kreatur wirkt Zauber</translation>
    </message>
    <message>
        <source>first-level fighters can never hurt it</source>
        <translation>Kämpfer der 1. Stufe können die Kreatur nie verletzen</translation>
    </message>
    <message>
        <source>it can never hurt a fighter</source>
        <translation>die Kreatur kann einen Kämpfer nie verletzen</translation>
    </message>
    <message>
        <source>The fighters’ armour</source>
        <translation>Rüstung der Kämpfer</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>Leder</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Chance of a plus each level (%)</source>
        <translation>Chance auf ein Plus je Stufe (%)</translation>
    </message>
    <message>
        <source>Fights a point</source>
        <translation>Kämpfe je Messpunkt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>AC %1</source>
        <translation>RK %1</translation>
    </message>
    <message>
        <source>MV %1</source>
        <translation>BW %1</translation>
    </message>
    <message>
        <source>HD %1</source>
        <translation>TW %1</translation>
    </message>
    <message>
        <source>hp %1</source>
        <translation>TP %1</translation>
    </message>
    <message>
        <source>Atk %1</source>
        <translation>Ang. %1</translation>
    </message>
    <message>
        <source>Dam %1</source>
        <translation>Sch. %1</translation>
    </message>
    <message>
        <source>regenerates %1</source>
        <translation>regeneriert %1</translation>
    </message>
    <message>
        <source>EHD %1</source>
        <translation>EHD %1</translation>
    </message>
    <message>
        <source>A rating does not know these abilities, and leaves them out: %1.</source>
        <translation>Die Wertung kennt diese Fähigkeiten nicht und lässt sie aus: %1.</translation>
    </message>
    <message>
        <source>It has several breaths, and a rating uses only the first.</source>
        <translation>Die Kreatur hat mehrere Odem, und die Wertung nutzt nur den ersten.</translation>
    </message>
    <message>
        <source>Its armour class is worse than no armour. Is it an ascending one?</source>
        <translation>Die Rüstungsklasse ist schlechter als ohne Rüstung. Ist sie aufsteigend?</translation>
    </message>
    <message>
        <source>Its armour class is better than −10.</source>
        <translation>Die Rüstungsklasse ist besser als −10.</translation>
    </message>
    <message>
        <source>It has more hit points than its hit dice could roll.</source>
        <translation>Sie hat mehr Trefferpunkte, als ihre Trefferwürfel ergeben können.</translation>
    </message>
    <message>
        <source>It moves over 60″. Is that in feet?</source>
        <translation>Die Bewegung liegt über 60″. Sind Fuß gemeint?</translation>
    </message>
    <message>
        <source>An ability of its needs a hit, but it has no attack.</source>
        <translation>Eine Fähigkeit braucht einen Treffer, aber es gibt keinen Angriff.</translation>
    </message>
    <message>
        <source>Swallowing needs two attacks, as the last never swallows.</source>
        <translation>Verschlingen braucht zwei Angriffe, da der letzte nie verschlingt.</translation>
    </message>
    <message>
        <source>With many heads, it should have an attack for each hit die.</source>
        <translation>Bei vielen Köpfen sollte es einen Angriff je Trefferwürfel geben.</translation>
    </message>
    <message>
        <source>It regenerates all its hit points in a round.</source>
        <translation>Sie regeneriert alle Trefferpunkte in einer Runde.</translation>
    </message>
    <message>
        <source>The ranges of its missile are out of order.</source>
        <translation>Die Reichweiten der Fernwaffe sind nicht aufsteigend.</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 liegt nicht zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation>Der Text ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write one such as red or #2d5f9a.</source>
        <translation>„%1“ ist keine Farbe. Möglich ist etwa red oder #2d5f9a.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ gehört nicht zu: %2.</translation>
    </message>
    <message>
        <source>There is no input “%1”. The inputs are: %2.</source>
        <translation>Es gibt keine Eingabe „%1“. Die Eingaben sind: %2.</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1&#xa0;%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a decimal. Leave out the separator, or add a fourth decimal.</source>
        <translation>„%1“ kann Tausender oder Dezimalstellen meinen. Das Trennzeichen weglassen oder eine vierte Dezimalstelle anfügen.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a decimal. Write it without the separator.</source>
        <translation>„%1“ kann Tausender oder Dezimalstellen meinen. Bitte ohne Trennzeichen schreiben.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>“%1” is not a time such as 17:30.</source>
        <translation>„%1“ ist keine Uhrzeit wie 17:30.</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>„%1“ ist weder yes noch no.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to a million.</source>
        <translation>„%1“ ist keine Zahl von 0 bis zu einer Million.</translation>
    </message>
    <message>
        <source>“%1” is not dice. Write them like 1d8, 2d6+1 or 88.</source>
        <translation>„%1“ ist keine Würfelangabe. Schreibweise: 1d8, 2d6+1 oder 88.</translation>
    </message>
    <message>
        <source>“%1” has no dice to roll.</source>
        <translation>„%1“ enthält keine Würfel.</translation>
    </message>
    <message>
        <source>“%1” is over the limit of %2.</source>
        <translation>„%1“ liegt über der Grenze von %2.</translation>
    </message>
    <message>
        <source>“%1” averages less than nothing.</source>
        <translation>„%1“ ergibt im Schnitt weniger als null.</translation>
    </message>
    <message>
        <source>“%1” is not hit dice. Write them like 1, 6+6, 1-1 or 1/2, in a cell that a spreadsheet keeps as text.</source>
        <translation>„%1“ sind keine Trefferwürfel. Schreibweise: 1, 6+6, 1-1 oder 1/2, in einer als Text formatierten Zelle.</translation>
    </message>
    <message>
        <source>“%1” is not between 1/8 and %2 hit dice.</source>
        <translation>„%1“ liegt nicht zwischen 1/8 und %2 Trefferwürfeln.</translation>
    </message>
    <message>
        <source>My d%1</source>
        <translation>Mein d%1</translation>
    </message>
    <message>
        <source>Over %1 rolls, χ² is %2. A fair die is this uneven %3 of the time.</source>
        <translation>Nach %1 Würfen beträgt χ² %2. Ein fairer Würfel fällt in %3 der Fälle so ungleich.</translation>
    </message>
    <message>
        <source>Too few rolls to tell: %1 so far, and this die needs at least %2.</source>
        <translation>Zu wenige Würfe für ein Urteil: bisher %1, dieser Würfel braucht mindestens %2.</translation>
    </message>
    <message>
        <source>No sign of bias. %1</source>
        <translation>Kein Anzeichen für einen unfairen Würfel. %1</translation>
    </message>
    <message>
        <source>Doubtful: roll it some more. %1</source>
        <translation>Zweifelhaft: noch öfter würfeln. %1</translation>
    </message>
    <message>
        <source>This die looks biased. %1</source>
        <translation>Dieser Würfel wirkt unfair. %1</translation>
    </message>
    <message>
        <source>“%1” is not a roll. Type the number that the dice show.</source>
        <translation>„%1“ ist kein Wurf. Die gewürfelte Zahl eingeben.</translation>
    </message>
    <message>
        <source>%1 cannot be %2: it runs from %3 to %4.</source>
        <translation>%1 kann nicht %2 sein: möglich ist %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>The count of %1 × %2 showing %3 or more for %4</source>
        <translation>Anzahl der %1 × %2 mit %3 oder mehr für %4</translation>
    </message>
    <message>
        <source>Too many rolls: %1 typed, but only %2 needed.</source>
        <translation>Zu viele Würfe: %1 eingegeben, aber nur %2 nötig.</translation>
    </message>
    <message>
        <source>Accept the aftermath</source>
        <translation>Bilanz übernehmen</translation>
    </message>
    <message>
        <source>The battle has not ended.</source>
        <translation>Die Schlacht ist nicht beendet.</translation>
    </message>
    <message>
        <source>The two battles share their first losses, which would be counted twice.</source>
        <translation>Beide Schlachten haben dieselben ersten Verluste, die doppelt zählen würden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had only %n figure(s) to come back or be taken.</source>
        <translation>
            <numerusform>%1: Nur %n Figur konnte zurückkehren oder gefangen werden.</numerusform>
            <numerusform>%1: Nur %n Figuren konnten zurückkehren oder gefangen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has losses to carry to its standing army. To take it off the map, use Leave the Field, or hold it in reserve.</source>
        <translation>%1: Verluste sind noch ins stehende Heer zu übertragen. Um den Marker von der Karte zu nehmen, wählen Sie „Feld verlassen“ oder halten Sie ihn in Reserve.</translation>
    </message>
    <message>
        <source>%1 and %2 have different statistics, so they cannot merge. Only a single figure can join as a leader.</source>
        <translation>%1 und %2 haben verschiedene Werte und lassen sich nicht vereinen. Nur eine Einzelfigur kann sich als Anführer anschließen.</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Rekrutieren</translation>
    </message>
    <message>
        <source>%1 is a party of heroes, and has no rank and file to recruit for.</source>
        <translation>„%1“ ist eine Heldengruppe und hat keine Mannschaft, für die man rekrutieren könnte.</translation>
    </message>
    <message>
        <source>A counter holds at most %1 figures.</source>
        <translation>Ein Marker fasst höchstens %1 Figuren.</translation>
    </message>
    <message>
        <source>Get prisoners back</source>
        <translation>Gefangene auslösen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Select two or more units that are not disbanded.</source>
        <translation>Mindestens zwei nicht aufgelöste Einheiten auswählen.</translation>
    </message>
    <message>
        <source>A unit has at most %1 leaders.</source>
        <translation>Eine Einheit hat höchstens %1 Anführer.</translation>
    </message>
    <message>
        <source>Disband</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Ein Name ist nötig.</translation>
    </message>
    <message>
        <source>There is already a side called %1.</source>
        <translation>Es gibt schon eine Partei namens %1.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>A battle needs a name.</source>
        <translation>Eine Schlacht braucht einen Namen.</translation>
    </message>
    <message>
        <source>Copy the battle</source>
        <translation>Schlacht kopieren</translation>
    </message>
    <message>
        <source>Delete the battle</source>
        <translation>Schlacht löschen</translation>
    </message>
    <message>
        <source>A campaign’s only battle cannot be deleted.</source>
        <translation>Die einzige Schlacht einer Kampagne lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>Move the battle</source>
        <translation>Schlacht verschieben</translation>
    </message>
    <message>
        <source>Date the battle</source>
        <translation>Schlacht datieren</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message numerus="yes">
        <source>Add %n creature(s)</source>
        <translation>
            <numerusform>%n Kreatur hinzufügen</numerusform>
            <numerusform>%n Kreaturen hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room on the table to spread out %1. Make the table larger first.</source>
        <translation>Auf dem Tisch ist kein Platz, um %1 zu verteilen. Zuerst den Tisch vergrößern.</translation>
    </message>
    <message>
        <source>Enlist</source>
        <translation>Ins Heer aufnehmen</translation>
    </message>
    <message>
        <source>Those are in this battle already, or have nobody left.</source>
        <translation>Diese sind schon in der Schlacht oder haben niemanden mehr.</translation>
    </message>
    <message>
        <source>That side has no counter on the table that is not hidden.</source>
        <translation>Diese Partei hat keinen unverborgenen Marker auf dem Tisch.</translation>
    </message>
    <message>
        <source>A formation is two or more counters of one side.</source>
        <translation>Eine Formation besteht aus mindestens zwei Markern einer Partei.</translation>
    </message>
    <message>
        <source>The terrain moves and grows with the picture</source>
        <translation>Das Gelände wandert und wächst mit dem Bild</translation>
    </message>
    <message>
        <source>A square of the map is</source>
        <translation>Ein Feld der Karte misst</translation>
    </message>
    <message>
        <source>Change the ground scale, so that a square is an inch</source>
        <translation>Geländemaßstab so ändern, dass ein Feld ein Zoll ist</translation>
    </message>
    <message>
        <source>Figures to a counter</source>
        <translation>Figuren je Marker</translation>
    </message>
    <message>
        <source>Width on the table (″)</source>
        <translation>Breite auf dem Tisch (″)</translation>
    </message>
    <message>
        <source>Remove the terrain that is there now</source>
        <translation>Vorhandenes Gelände entfernen</translation>
    </message>
    <message>
        <source>Cover it all with fog</source>
        <translation>Alles mit Nebel bedecken</translation>
    </message>
    <message>
        <source>Or, pixels across a grid cell</source>
        <translation>Oder Pixel je Rasterfeld</translation>
    </message>
    <message>
        <source>From the left (″)</source>
        <translation>Von links (″)</translation>
    </message>
    <message>
        <source>From the top (″)</source>
        <translation>Von oben (″)</translation>
    </message>
    <message>
        <source>On the ground, that line is</source>
        <translation>Im Gelände misst die Linie</translation>
    </message>
    <message>
        <source>The picture has</source>
        <translation>Das Bild hat</translation>
    </message>
    <message>
        <source>Steps between the line’s ends</source>
        <translation>Schritte zwischen den Linienenden</translation>
    </message>
    <message>
        <source>Squares that the line spans, across or down</source>
        <translation>Felder entlang der Linie, waagerecht oder senkrecht</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>Ackerland</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Waldland</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügelland</translation>
    </message>
    <message>
        <source>Fen</source>
        <translation>Moor</translation>
    </message>
    <message>
        <source>River valley</source>
        <translation>Flusstal</translation>
    </message>
    <message>
        <source>Bare table</source>
        <translation>Leerer Tisch</translation>
    </message>
    <message>
        <source>Counters of different sides cannot merge.</source>
        <translation>Marker verschiedener Parteien lassen sich nicht vereinen.</translation>
    </message>
    <message>
        <source>%1 and %2 have different statistics, so they can stack but not merge. Only a single figure can join as a leader.</source>
        <translation>%1 und %2 haben verschiedene Werte: Sie lassen sich stapeln, aber nicht vereinen. Nur eine Einzelfigur kann sich als Anführer anschließen.</translation>
    </message>
    <message>
        <source>%1 and %2 are not one unit of a standing army. Stack them now, and merge them between battles.</source>
        <translation>%1 und %2 sind nicht dieselbe Einheit eines stehenden Heeres. Jetzt stapeln und zwischen den Schlachten vereinen.</translation>
    </message>
    <message>
        <source>There is no room on the table for %1 counters.</source>
        <translation>Auf dem Tisch ist kein Platz für %1 Marker.</translation>
    </message>
    <message>
        <source>That counter is no longer in the battle.</source>
        <translation>Dieser Marker ist nicht mehr in der Schlacht.</translation>
    </message>
    <message>
        <source>A split must leave figures on both counters.</source>
        <translation>Beim Teilen müssen auf beiden Markern Figuren bleiben.</translation>
    </message>
    <message>
        <source>Select two or more counters to merge.</source>
        <translation>Zum Vereinen mindestens zwei Marker auswählen.</translation>
    </message>
    <message>
        <source>%1 = %2 wide</source>
        <translation>%1 = %2 breit</translation>
    </message>
    <message>
        <source>%1 × %2 = %3 × %4</source>
        <translation>%1 × %2 = %3 × %4</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Ended in round %1</source>
        <translation>In Runde %1 beendet</translation>
    </message>
    <message>
        <source>{count} ft</source>
        <translation>{count} ft</translation>
    </message>
    <message>
        <source>{count} yd</source>
        <translation>{count} yd</translation>
    </message>
    <message>
        <source>{count} mi</source>
        <translation>{count} mi</translation>
    </message>
    <message>
        <source>{count} m</source>
        <translation>{count} m</translation>
    </message>
    <message>
        <source>{count} km</source>
        <translation>{count} km</translation>
    </message>
    <message>
        <source>{inches}″ ({ground})</source>
        <translation>{inches}″ ({ground})</translation>
    </message>
    <message>
        <source>1″ = {ground}, round {seconds} s, figures 1:{ratio}</source>
        <translation>1″ = {ground}, Runde {seconds} s, Figuren 1:{ratio}</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n counter(s) placed.</source>
        <translation>
            <numerusform>{unit}: %n Marker aufgestellt.</numerusform>
            <numerusform>{unit}: %n Marker aufgestellt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n counter(s) removed.</source>
        <translation>
            <numerusform>{unit}: %n Marker entfernt.</numerusform>
            <numerusform>{unit}: %n Marker entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: edited.</source>
        <translation>{unit}: bearbeitet.</translation>
    </message>
    <message>
        <source>{unit}: armed with {weapon}.</source>
        <translation>{unit}: mit „{weapon}“ bewaffnet.</translation>
    </message>
    <message>
        <source>{unit}: brought back at full strength.</source>
        <translation>{unit}: in voller Stärke zurückgeholt.</translation>
    </message>
    <message>
        <source>{unit}: moved {distance}.</source>
        <translation>{unit}: {distance} bewegt.</translation>
    </message>
    <message>
        <source>{unit}: moved {distance}, which is {excess} too far.</source>
        <translation>{unit}: {distance} bewegt, also {excess} zu weit.</translation>
    </message>
    <message>
        <source>{unit}: moved {distance}, though the way is barred ({terrain}).</source>
        <translation>{unit}: {distance} bewegt, obwohl der Weg versperrt ist ({terrain}).</translation>
    </message>
    <message>
        <source>{terrain}: drawn.</source>
        <translation>{terrain}: gezeichnet.</translation>
    </message>
    <message>
        <source>{terrain}: changed.</source>
        <translation>{terrain}: geändert.</translation>
    </message>
    <message>
        <source>{terrain}: removed.</source>
        <translation>{terrain}: entfernt.</translation>
    </message>
    <message>
        <source>Battlefield generated from seed {seed}.</source>
        <translation>Schlachtfeld aus Startwert {seed} erzeugt.</translation>
    </message>
    <message>
        <source>The gate opens.</source>
        <translation>Das Tor öffnet sich.</translation>
    </message>
    <message>
        <source>The gate shuts.</source>
        <translation>Das Tor schließt sich.</translation>
    </message>
    <message>
        <source>Map picture laid.</source>
        <translation>Kartenbild ausgelegt.</translation>
    </message>
    <message>
        <source>Map picture scaled.</source>
        <translation>Kartenbild skaliert.</translation>
    </message>
    <message>
        <source>Map picture removed.</source>
        <translation>Kartenbild entfernt.</translation>
    </message>
    <message>
        <source>Fog laid.</source>
        <translation>Nebel gelegt.</translation>
    </message>
    <message>
        <source>Fog lifted.</source>
        <translation>Nebel gelichtet.</translation>
    </message>
    <message>
        <source>Fog lifted from what {side} can see.</source>
        <translation>Nebel im Sichtfeld von {side} gelichtet.</translation>
    </message>
    <message>
        <source>{unit}: hidden.</source>
        <translation>{unit}: verborgen.</translation>
    </message>
    <message>
        <source>{unit}: in sight!</source>
        <translation>{unit}: in Sicht!</translation>
    </message>
    <message>
        <source>{unit}: on the ground.</source>
        <translation>{unit}: am Boden.</translation>
    </message>
    <message>
        <source>{unit}: on the wall.</source>
        <translation>{unit}: auf der Mauer.</translation>
    </message>
    <message>
        <source>{unit}: flying.</source>
        <translation>{unit}: in der Luft.</translation>
    </message>
    <message>
        <source>{unit}: moved {distance}, into contact with {enemy}.</source>
        <translation>{unit}: {distance} bewegt, in Kontakt mit {enemy}.</translation>
    </message>
    <message>
        <source>{unit}: turned {degrees}°.</source>
        <translation>{unit}: um {degrees}° gedreht.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n figure(s) split off.</source>
        <translation>
            <numerusform>{unit}: %n Figur abgeteilt.</numerusform>
            <numerusform>{unit}: %n Figuren abgeteilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: merged into one counter of {count}.</source>
        <translation>{unit}: zu einem Marker der Stärke {count} vereint.</translation>
    </message>
    <message numerus="yes">
        <source>%n crowded counter(s) split and spread out.</source>
        <translation>
            <numerusform>%n überfüllter Marker geteilt und verteilt.</numerusform>
            <numerusform>%n überfüllte Marker geteilt und verteilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: formed line.</source>
        <translation>{unit}: Linie gebildet.</translation>
    </message>
    <message>
        <source>{unit}: formed column.</source>
        <translation>{unit}: Kolonne gebildet.</translation>
    </message>
    <message>
        <source>{unit}: formed a block.</source>
        <translation>{unit}: Block gebildet.</translation>
    </message>
    <message>
        <source>{unit}: grouped as a formation.</source>
        <translation>{unit}: als Formation gruppiert.</translation>
    </message>
    <message>
        <source>{unit}: left formation.</source>
        <translation>{unit}: Formation verlassen.</translation>
    </message>
    <message>
        <source>{side} joins the battle.</source>
        <translation>{side}: in die Schlacht eingetreten.</translation>
    </message>
    <message>
        <source>{side}: edited.</source>
        <translation>{side}: bearbeitet.</translation>
    </message>
    <message>
        <source>{side} leaves the battle.</source>
        <translation>{side}: aus der Schlacht ausgeschieden.</translation>
    </message>
    <message>
        <source>Battle settings changed.</source>
        <translation>Schlachteinstellungen geändert.</translation>
    </message>
    <message>
        <source>Here it parts from {name}.</source>
        <translation>Hier zweigt die Schlacht von „{name}“ ab.</translation>
    </message>
    <message>
        <source>House rules changed.</source>
        <translation>Hausregeln geändert.</translation>
    </message>
    <message>
        <source>Scale changed to {scale}.</source>
        <translation>Maßstab geändert: {scale}.</translation>
    </message>
    <message>
        <source>Template {spell} saved.</source>
        <translation>Schablone „{spell}“ gespeichert.</translation>
    </message>
    <message>
        <source>Template {spell} deleted.</source>
        <translation>Schablone „{spell}“ gelöscht.</translation>
    </message>
    <message>
        <source>{spell}: moved.</source>
        <translation>{spell}: verschoben.</translation>
    </message>
    <message>
        <source>{spell}: changed.</source>
        <translation>{spell}: geändert.</translation>
    </message>
    <message>
        <source>{spell}: ended.</source>
        <translation>{spell}: beendet.</translation>
    </message>
    <message>
        <source>Phase: {phase}.</source>
        <translation>Phase: {phase}.</translation>
    </message>
    <message>
        <source>The DM calls for a re-roll.</source>
        <translation>Der SL lässt neu würfeln.</translation>
    </message>
    <message>
        <source>{unit}: held in reserve.</source>
        <translation>{unit}: in Reserve gehalten.</translation>
    </message>
    <message>
        <source>{unit}: held back until round {round}.</source>
        <translation>{unit}: bis Runde {round} zurückgehalten.</translation>
    </message>
    <message>
        <source>{unit}: came on to the table.</source>
        <translation>{unit}: auf dem Tisch eingetroffen.</translation>
    </message>
    <message>
        <source>{unit}: brought up to date from the standing army.</source>
        <translation>{unit}: aus dem stehenden Heer aktualisiert.</translation>
    </message>
    <message>
        <source>The aftermath is amended.</source>
        <translation>Die Bilanz wurde berichtigt.</translation>
    </message>
    <message>
        <source>Dice tallies changed.</source>
        <translation>Würfelzählung geändert.</translation>
    </message>
    <message>
        <source>The battle goes on.</source>
        <translation>Die Schlacht geht weiter.</translation>
    </message>
    <message>
        <source>{side}: played by a person.</source>
        <translation>{side}: von einem Menschen gespielt.</translation>
    </message>
    <message>
        <source>{side}: the computer attacks.</source>
        <translation>{side}: Der Computer greift an.</translation>
    </message>
    <message>
        <source>{side}: the computer holds its ground.</source>
        <translation>{side}: Der Computer hält die Stellung.</translation>
    </message>
    <message>
        <source>{side}: the computer skirmishes.</source>
        <translation>{side}: Der Computer plänkelt.</translation>
    </message>
    <message>
        <source>{side}: the computer withdraws.</source>
        <translation>{side}: Der Computer zieht sich zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%n melee(s) fought.</source>
        <translation>
            <numerusform>%n Nahkampf ausgetragen.</numerusform>
            <numerusform>%n Nahkämpfe ausgetragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side}: {percent}% of its strength lost.</source>
        <translation>{side}: {percent} % der Stärke verloren.</translation>
    </message>
    <message>
        <source>{side}: {percent}% of its strength lost, and {units} gone.</source>
        <translation>{side}: {percent} % der Stärke verloren, {units} ausgeschieden.</translation>
    </message>
    <message numerus="yes">
        <source>{side}: %n figure(s) lost.</source>
        <translation>
            <numerusform>{side}: %n Figur verloren.</numerusform>
            <numerusform>{side}: %n Figuren verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{side}: %n figure(s) lost, and {units} gone.</source>
        <translation>
            <numerusform>{side}: %n Figur verloren, {units} ausgeschieden.</numerusform>
            <numerusform>{side}: %n Figuren verloren, {units} ausgeschieden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>{label} {value}</source>
        <translation>{label} {value}</translation>
    </message>
    <message>
        <source>{name}</source>
        <translation>{name}</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>{unit}: unhurt.</source>
        <translation>{unit}: unverletzt.</translation>
    </message>
    <message>
        <source>{unit}: {condition}.</source>
        <translation>{unit}: {condition}.</translation>
    </message>
    <message>
        <source>{unit}: {condition} until the end of round {round}.</source>
        <translation>{unit}: {condition} bis zum Ende von Runde {round}.</translation>
    </message>
    <message>
        <source>{unit}: no longer {condition}.</source>
        <translation>{unit}: nicht mehr „{condition}“.</translation>
    </message>
    <message>
        <source>Round {round} begins.</source>
        <translation>Runde {round} beginnt.</translation>
    </message>
    <message>
        <source>Initiative: {rolls}.</source>
        <translation>Initiative: {rolls}.</translation>
    </message>
    <message>
        <source>{side} {roll}</source>
        <translation>{side} {roll}</translation>
    </message>
    <message>
        <source>The battle is over: victory to {side}.</source>
        <translation>Die Schlacht ist vorbei: Sieg für {side}.</translation>
    </message>
    <message>
        <source>The battle is over, with no victor.</source>
        <translation>Die Schlacht ist vorbei, ohne Sieger.</translation>
    </message>
    <message>
        <source>{unit}: {left} of {count} left, at {percent}% of their hit points.</source>
        <translation>{unit}: {left} von {count} übrig, mit {percent}&#xa0;% der Trefferpunkte.</translation>
    </message>
    <message>
        <source>{unit}: none of {count} left.</source>
        <translation>{unit}: von {count} niemand übrig.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n straggler(s) came back.</source>
        <translation>
            <numerusform>{unit}: %n Versprengter zurückgekehrt.</numerusform>
            <numerusform>{unit}: %n Versprengte zurückgekehrt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n died of wounds.</source>
        <translation>
            <numerusform>{unit}: %n den Wunden erlegen.</numerusform>
            <numerusform>{unit}: %n den Wunden erlegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: took {wounds} of {total} hp.</source>
        <translation>{name}: {wounds} von {total} TP verloren.</translation>
    </message>
    <message>
        <source>{name}: took {wounds} of {total} hp, and fell.</source>
        <translation>{name}: {wounds} von {total} TP verloren und gefallen.</translation>
    </message>
    <message>
        <source>{unit} → {target}: {hits}.</source>
        <translation>{unit} → {target}: {hits}.</translation>
    </message>
    <message>
        <source>{unit}: hurt.</source>
        <translation>{unit}: verletzt.</translation>
    </message>
    <message>
        <source>{unit}: destroyed.</source>
        <translation>{unit}: vernichtet.</translation>
    </message>
    <message>
        <source>{unit}: morale holds.</source>
        <translation>{unit}: Moral hält.</translation>
    </message>
    <message>
        <source>{unit}: morale fails.</source>
        <translation>{unit}: Moral bricht.</translation>
    </message>
    <message>
        <source>Initiative: {side}.</source>
        <translation>Initiative: {side}.</translation>
    </message>
    <message>
        <source>{unit}: left the field.</source>
        <translation>{unit}: Feld verlassen.</translation>
    </message>
    <message>
        <source>{unit}: captured.</source>
        <translation>{unit}: gefangen genommen.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n taken prisoner.</source>
        <translation>
            <numerusform>{unit}: %n gefangen genommen.</numerusform>
            <numerusform>{unit}: %n gefangen genommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side}: {phase}.</source>
        <translation>{side}: {phase}.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n figure(s) lost, {left} left.</source>
        <translation>
            <numerusform>{unit}: %n Figur verloren, {left} übrig.</numerusform>
            <numerusform>{unit}: %n Figuren verloren, {left} übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n figure(s) back, {left} in all.</source>
        <translation>
            <numerusform>{unit}: %n Figur zurück, insgesamt {left}.</numerusform>
            <numerusform>{unit}: %n Figuren zurück, insgesamt {left}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n d6</source>
        <translation>
            <numerusform>%n d6</numerusform>
            <numerusform>%n d6</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>The players see</source>
        <translation>Die Spieler sehen</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Hexes in columns</source>
        <translation>Hexfelder in Spalten</translation>
    </message>
    <message>
        <source>Hexes in rows</source>
        <translation>Hexfelder in Reihen</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Table width (″)</source>
        <translation>Tischbreite (″)</translation>
    </message>
    <message>
        <source>Table depth (″)</source>
        <translation>Tischtiefe (″)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Across a cell (″)</source>
        <translation>Feldgröße (″)</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Raster zeigen</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Am Raster ausrichten</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblem</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Partei</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>Kopfzahl</translation>
    </message>
    <message>
        <source>Rank and file</source>
        <translation>Mannschaft</translation>
    </message>
    <message>
        <source>At full strength, not counting leaders</source>
        <translation>Bei voller Stärke, ohne Anführer</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Remove its picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>its side’s</source>
        <translation>wie die Partei</translation>
    </message>
    <message>
        <source>Facing (°)</source>
        <translation>Ausrichtung (°)</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Eigener…</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Rounds that it lasts</source>
        <translation>Dauer in Runden</translation>
    </message>
    <message>
        <source>0 lasts until it is removed</source>
        <translation>Bei 0 gilt er bis zum Entfernen</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Trefferbonus</translation>
    </message>
    <message>
        <source>Foes’ bonus to hit</source>
        <translation>Trefferbonus der Gegner</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Move (%)</source>
        <translation>Bewegung (%)</translation>
    </message>
    <message>
        <source>Cannot strike, shoot or cast</source>
        <translation>Kann nicht zuschlagen, schießen oder zaubern</translation>
    </message>
    <message>
        <source>Count the rolls that I type in battle for this die</source>
        <translation>In der Schlacht eingegebene Würfe für diesen Würfel zählen</translation>
    </message>
    <message>
        <source>Tally for each face</source>
        <translation>Anzahl je Seite</translation>
    </message>
    <message>
        <source>Give a count for each of the %1 faces.</source>
        <translation>Für jede der %1 Seiten eine Anzahl angeben.</translation>
    </message>
    <message>
        <source>Add rolls</source>
        <translation>Würfe hinzufügen</translation>
    </message>
    <message>
        <source>This die has no face %1.</source>
        <translation>Dieser Würfel hat keine Seite %1.</translation>
    </message>
    <message>
        <source>like 13 2 20, then Enter</source>
        <translation>z. B. 13 2 20, dann Eingabe</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>of fire</comment>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Aura</source>
        <translation>Aura</translation>
    </message>
    <message>
        <source>In inches, as the rulebook lists it</source>
        <translation>In Zoll, wie im Regelwerk angegeben</translation>
    </message>
    <message>
        <source>Diameter (″)</source>
        <translation>Durchmesser (″)</translation>
    </message>
    <message>
        <source>Length (″)</source>
        <translation>Länge (″)</translation>
    </message>
    <message>
        <source>Width (″)</source>
        <translation>Breite (″)</translation>
    </message>
    <message>
        <source>Range (″)</source>
        <translation>Reichweite (″)</translation>
    </message>
    <message>
        <source>0 starts at the caster</source>
        <translation>0 beginnt beim Zaubernden</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>A save</source>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>Is not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>Halves it</source>
        <translation>Halbiert</translation>
    </message>
    <message>
        <source>Negates it</source>
        <translation>Hebt auf</translation>
    </message>
    <message>
        <source>Affects</source>
        <translation>Wirkt auf</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Verbündete</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Feinde</translation>
    </message>
    <message>
        <source>Up to hit dice</source>
        <translation>Bis Trefferwürfel</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Casting segments</source>
        <translation>Zauberzeit (Segmente)</translation>
    </message>
    <message>
        <source>Ten to a round; 0 for a breath or innate power</source>
        <translation>Zehn je Runde; 0 bei Odem oder angeborener Kraft</translation>
    </message>
    <message>
        <source>Rounds of delay</source>
        <translation>Runden Verzögerung</translation>
    </message>
    <message>
        <source>Rounds on the map</source>
        <translation>Runden auf der Karte</translation>
    </message>
    <message>
        <source>Strikes every round that it stays</source>
        <translation>Wirkt in jeder Runde erneut</translation>
    </message>
    <message>
        <source>What the condition does</source>
        <translation>Wirkung des Zustands</translation>
    </message>
    <message>
        <source>%1 has a figure or a list that is out of range.</source>
        <translation>%1: Ein Wert oder eine Liste liegt außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>A counter needs a name.</source>
        <translation>Ein Marker braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 belongs to no side.</source>
        <translation>%1: keiner Partei zugeordnet.</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 figures.</source>
        <translation>%1: Es müssen 1 bis %2 Figuren sein.</translation>
    </message>
    <message>
        <source>%1 would be a block of %2 figures, and the most is %3. Make it several units.</source>
        <translation>%1: Der Block hätte %2 Figuren, erlaubt sind höchstens %3. In mehrere Einheiten aufteilen.</translation>
    </message>
    <message>
        <source>%1 would be off the table.</source>
        <translation>„%1“ läge außerhalb des Tisches.</translation>
    </message>
    <message>
        <source>More than %1 counters would lie on one spot.</source>
        <translation>Mehr als %1 Marker lägen auf einer Stelle.</translation>
    </message>
    <message>
        <source>A side needs a name and a colour.</source>
        <translation>Eine Partei braucht einen Namen und eine Farbe.</translation>
    </message>
    <message>
        <source>The table would be %1 by %2. Each side must be from 2″ to %3.</source>
        <translation>Der Tisch wäre %1 mal %2 groß. Jede Seite muss 2″ bis %3 messen.</translation>
    </message>
    <message>
        <source>A tight stack cannot hold fewer men than a normal one.</source>
        <translation>Ein gedrängter Stapel kann nicht weniger Mann fassen als ein normaler.</translation>
    </message>
    <message>
        <source>The fog or the map picture</source>
        <translation>Nebel oder Kartenbild</translation>
    </message>
    <message>
        <source>The scale or grid</source>
        <translation>Maßstab oder Raster</translation>
    </message>
    <message>
        <source>The round, clock or dice tally</source>
        <translation>Runde, Uhr oder Würfelzählung</translation>
    </message>
    <message>
        <source>A campaign holds at most %1 creatures of your own, and as many templates.</source>
        <translation>Eine Kampagne fasst höchstens %1 eigene Kreaturen und ebenso viele Schablonen.</translation>
    </message>
    <message>
        <source>A battle holds at most %1 counters.</source>
        <translation>Eine Schlacht fasst höchstens %1 Marker.</translation>
    </message>
    <message>
        <source>A battle has from 1 to %1 sides.</source>
        <translation>Eine Schlacht hat 1 bis %1 Parteien.</translation>
    </message>
    <message>
        <source>A battle holds at most %1 pieces of terrain.</source>
        <translation>Eine Schlacht fasst höchstens %1 Geländestücke.</translation>
    </message>
    <message>
        <source>A campaign has from 1 to %1 battles.</source>
        <translation>Eine Kampagne hat 1 bis %1 Schlachten.</translation>
    </message>
    <message>
        <source>The standing armies are at most %1, with %2 units in all.</source>
        <translation>Es gibt höchstens %1 stehende Heere mit insgesamt %2 Einheiten.</translation>
    </message>
    <message>
        <source>The list of battles or of armies</source>
        <translation>Liste der Schlachten oder Heere</translation>
    </message>
    <message numerus="yes">
        <source>lost %n figure(s)</source>
        <translation>
            <numerusform>%n Figur verloren</numerusform>
            <numerusform>%n Figuren verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>lost nobody</source>
        <translation>keine Verluste</translation>
    </message>
    <message>
        <source>%1 of them taken prisoner</source>
        <translation>davon %1 gefangen</translation>
    </message>
    <message>
        <source>the rest at %1%</source>
        <translation>der Rest bei %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 fell</source>
        <translation>%1 gefallen</translation>
    </message>
    <message>
        <source>%1 wounded</source>
        <translation>%1 verwundet</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Rested, and healed.</source>
        <translation>Ausgeruht und geheilt.</translation>
    </message>
    <message numerus="yes">
        <source>Took on %n recruit(s).</source>
        <translation>
            <numerusform>%n Rekruten aufgenommen.</numerusform>
            <numerusform>%n Rekruten aufgenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Joined by %1, with %n figure(s).</source>
        <translation>
            <numerusform>Verstärkt durch %1, mit %n Figur.</numerusform>
            <numerusform>Verstärkt durch %1, mit %n Figuren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Got back %n prisoner(s).</source>
        <translation>
            <numerusform>%n Gefangenen zurückerhalten.</numerusform>
            <numerusform>%n Gefangene zurückerhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Round %1 has begun already.</source>
        <translation>Runde %1 hat schon begonnen.</translation>
    </message>
    <message>
        <source>Name and count</source>
        <translation>Name und Anzahl</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Their own</source>
        <translation>Ihre eigene</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>shape</comment>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Gully</source>
        <translation>Senke</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Unwegsam</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Furt</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Entrenchment</source>
        <translation>Schanze</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Breach</source>
        <translation>Bresche</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Freehand mark</source>
        <translation>Freihandlinie</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Höhenstufen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Structure points</source>
        <translation>Strukturpunkte</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Verlorene Punkte</translation>
    </message>
    <message>
        <source>Up to the roof</source>
        <translation>Bis zur Decke</translation>
    </message>
    <message>
        <source>Nobody sees or shoots over it, as in a dungeon</source>
        <translation>Niemand sieht oder schießt darüber, wie im Dungeon</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>of a gate</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>DM only</source>
        <translation>Nur SL</translation>
    </message>
    <message>
        <source>It counts in the rules, but the players are not shown it</source>
        <translation>Zählt in den Regeln, wird den Spielern aber nicht gezeigt</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Am Boden</translation>
    </message>
    <message>
        <source>On a wall</source>
        <translation>Auf einer Mauer</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Fliegend</translation>
    </message>
    <message>
        <source>Write up to %1 corners in table inches, like 10,4 12.5,6.</source>
        <translation>Bis zu %1 Ecken in Tischzoll angeben, etwa 10,4 12.5,6.</translation>
    </message>
    <message>
        <source>Across (″)</source>
        <translation>Von links (″)</translation>
    </message>
    <message>
        <source>Down (″)</source>
        <translation>Von oben (″)</translation>
    </message>
    <message>
        <source>Direction (°)</source>
        <translation>Richtung (°)</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>%1 · beyond its range of %2</source>
        <translation>%1 · außer Reichweite (%2)</translation>
    </message>
    <message>
        <source>%1 · in range</source>
        <translation>%1 · in Reichweite</translation>
    </message>
    <message>
        <source>It takes two sides.</source>
        <translation>Es braucht zwei Parteien.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>A side cannot attack itself.</source>
        <translation>Eine Partei kann sich nicht selbst angreifen.</translation>
    </message>
    <message>
        <source>%1: conditions and kill value</source>
        <translation>%1: Umstände und Kampfwert</translation>
    </message>
    <message>
        <source>Kill value</source>
        <translation>Kampfwert</translation>
    </message>
    <message>
        <source>Of its missile troops</source>
        <translation>Davon Schützen</translation>
    </message>
    <message>
        <source>%1 attacks, with %2 HD</source>
        <translation>Angreifer: %1, mit %2 TW</translation>
    </message>
    <message>
        <source>%1 defends, with %2 HD</source>
        <translation>Verteidiger: %1, mit %2 TW</translation>
    </message>
    <message>
        <source>Kill value, missile troops only</source>
        <translation>Kampfwert, nur Schützen</translation>
    </message>
    <message>
        <source>Before its tactic</source>
        <translation>Vor der Taktik</translation>
    </message>
    <message>
        <source>In a barrage</source>
        <translation>Bei Beschuss</translation>
    </message>
    <message>
        <source>Army tactics</source>
        <translation>Heerestaktik</translation>
    </message>
    <message>
        <source>Whole armies at once, with or without a map. Each side picks a tactic in secret.</source>
        <translation>Ganze Heere auf einmal, mit oder ohne Karte. Jede Partei wählt verdeckt eine Taktik.</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Schlagabtausch</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Überfall</translation>
    </message>
    <message>
        <source>Wound or heal</source>
        <translation>Verwunden oder heilen</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Schlacht beenden</translation>
    </message>
    <message>
        <source>Multiply the conditions, rather than adding them</source>
        <translation>Umstände multiplizieren statt addieren</translation>
    </message>
    <message>
        <source>%1 HD</source>
        <translation>%1 TW</translation>
    </message>
    <message>
        <source>Civilians: %1 hurt, %2 of them dead</source>
        <translation>Zivilisten: %1 verletzt, davon %2 tot</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Multiply an army’s conditions. The attacker’s figure is first.</source>
        <translation>Die Umstände eines Heeres multiplizieren. Der Wert des Angreifers steht vorn.</translation>
    </message>
    <message>
        <source>Add up an army’s conditions. The attacker’s figure is first.</source>
        <translation>Die Umstände eines Heeres addieren. Der Wert des Angreifers steht vorn.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktiken</translation>
    </message>
    <message>
        <source>Each side picks one in secret, and both are shown together.</source>
        <translation>Jede Partei wählt verdeckt eine, dann werden beide zugleich aufgedeckt.</translation>
    </message>
    <message>
        <source>An exchange</source>
        <translation>Ein Schlagabtausch</translation>
    </message>
    <message>
        <source>Each army deals kill value × situation × tactic in hit dice, both at once. Its units share what it takes by their hit dice left.</source>
        <translation>Beide Heere verursachen zugleich Kampfwert × Lage × Taktik in Trefferwürfeln. Der erlittene Schaden verteilt sich auf die Einheiten nach ihren übrigen Trefferwürfeln.</translation>
    </message>
    <message>
        <source>The hit dice of damage that all its figures would do in one round, against the enemy’s mean armour class. In a barrage, and for both sides at a fortified place, only missile troops count.</source>
        <translation>Der Schaden in Trefferwürfeln, den alle Figuren in einer Runde gegen die mittlere Rüstungsklasse des Feindes anrichten würden. Bei Beschuss, und an einem befestigten Ort für beide Parteien, zählen nur Schützen.</translation>
    </message>
    <message>
        <source>Flight and surrender</source>
        <translation>Flucht und Kapitulation</translation>
    </message>
    <message>
        <source>An army that flees from one that defends or flees escapes, which ends the battle. One that surrenders is captured; but against an assault it is wiped out, and deals an eighth of its value.</source>
        <translation>Flieht ein Heer vor einem, das sich verteidigt oder flieht, entkommt es, und die Schlacht endet. Kapituliert es, wird es gefangen; bei einem Ansturm aber wird es aufgerieben und verursacht ein Achtel seines Werts.</translation>
    </message>
    <message>
        <source>Raids</source>
        <translation>Überfälle</translation>
    </message>
    <message>
        <source>On an army or an unfortified settlement with no warning, the raiders deal × 5 and the defenders × 1/8.</source>
        <translation>Gegen ein ungewarntes Heer oder eine ungewarnte, unbefestigte Siedlung verursachen die Angreifer × 5 und die Verteidiger × 1/8.</translation>
    </message>
    <message>
        <source>Civilians</source>
        <translation>Zivilisten</translation>
    </message>
    <message>
        <source>In an urban village or anything larger, a tenth of both armies’ values is the number hurt. A quarter of them die.</source>
        <translation>Ab der Größe eines Marktfleckens ist ein Zehntel der Werte beider Heere die Zahl der Verletzten. Ein Viertel davon stirbt.</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>After the anonymous Mass Combat Rules Upgrade, with Sandtable’s rulings where it is silent.</source>
        <translation>Nach dem anonymen „Mass Combat Rules Upgrade“, mit Auslegungen von Sandtable, wo es schweigt.</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Verursachter Schaden</translation>
    </message>
    <message>
        <source>Own tactic down, the enemy’s across</source>
        <translation>Zeilen: eigene Taktik, Spalten: die des Feindes</translation>
    </message>
    <message>
        <source>escapes</source>
        <translation>entkommt</translation>
    </message>
    <message>
        <source>The computer plays %1</source>
        <translation>Der Computer spielt %1</translation>
    </message>
    <message>
        <source>Tactic of %1</source>
        <translation>Taktik von %1</translation>
    </message>
    <message>
        <source>Tactic</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Hit dice that %1 deals, over those it takes</source>
        <translation>%1: verursachte Trefferwürfel, darunter erlittene</translation>
    </message>
    <message>
        <source>Rows: %1. Columns: %2</source>
        <translation>Zeilen: %1. Spalten: %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>fort</translation>
    </message>
    <message>
        <source>%1: an escape ends the battle.</source>
        <translation>%1: Ein Entkommen beendet die Schlacht.</translation>
    </message>
    <message>
        <source>%1: %2 loses %3 HD, and %4 loses %5 HD.</source>
        <translation>%1: %3 TW Verlust für %2, %5 TW für %4.</translation>
    </message>
    <message>
        <source>The computer’s mix for %1</source>
        <translation>Mischung des Computers für %1</translation>
    </message>
    <message>
        <source>The keys</source>
        <translation>Die Tasten</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Of those, dead</source>
        <translation>Davon tot</translation>
    </message>
    <message>
        <source>the tactic of %1</source>
        <translation>die Taktik von %1</translation>
    </message>
    <message>
        <source>%1 has yet to pick a tactic.</source>
        <translation>%1: noch keine Taktik gewählt.</translation>
    </message>
    <message>
        <source>%1 has nobody on the field.</source>
        <translation>%1: niemand auf dem Feld.</translation>
    </message>
    <message>
        <source>Reveal the tactics</source>
        <translation>Taktiken aufdecken</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>Offenes Feld</translation>
    </message>
    <message>
        <source>Mountains, high</source>
        <translation>Gebirge, oben</translation>
    </message>
    <message>
        <source>Mountains, low</source>
        <translation>Gebirge, unten</translation>
    </message>
    <message>
        <source>Hills, high ground</source>
        <translation>Hügel, Anhöhe</translation>
    </message>
    <message>
        <source>Hills, low ground</source>
        <translation>Hügel, Niederung</translation>
    </message>
    <message>
        <source>Entrenched</source>
        <translation>Verschanzt</translation>
    </message>
    <message>
        <source>Fortified</source>
        <translation>Befestigt</translation>
    </message>
    <message>
        <source>Dense jungle</source>
        <translation>Dichter Dschungel</translation>
    </message>
    <message>
        <source>Light jungle</source>
        <translation>Lichter Dschungel</translation>
    </message>
    <message>
        <source>Dense forest</source>
        <translation>Dichter Wald</translation>
    </message>
    <message>
        <source>Light forest</source>
        <translation>Lichter Wald</translation>
    </message>
    <message>
        <source>Rural village</source>
        <translation>Bauerndorf</translation>
    </message>
    <message>
        <source>Urban village</source>
        <translation>Marktflecken</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Kleinstadt</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Metropolis</source>
        <translation>Metropole</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Ansturm</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Encircle</source>
        <translation>Einkreisung</translation>
    </message>
    <message>
        <source>Counter-attack</source>
        <translation>Gegenangriff</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>Divide and conquer</source>
        <translation>Teile und herrsche</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Kapitulation</translation>
    </message>
    <message>
        <source>{attacker}: {first}. {defender}: {second}.</source>
        <translation>{attacker}: {first}. {defender}: {second}.</translation>
    </message>
    <message>
        <source>{side}: kill value {kill}, situation {situation}, tactic {tactic}: {dealt} HD dealt.</source>
        <translation>{side}: Kampfwert {kill}, Lage {situation}, Taktik {tactic}: {dealt} TW verursacht.</translation>
    </message>
    <message>
        <source>{side} gives no quarter.</source>
        <translation>{side}: Es wird kein Pardon gegeben.</translation>
    </message>
    <message>
        <source>{side}: {lost} HD lost, which is {percent}%.</source>
        <translation>{side}: {lost} TW verloren, also {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>{side}: wiped out.</source>
        <translation>{side}: aufgerieben.</translation>
    </message>
    <message>
        <source>{side}: losses taken.</source>
        <translation>{side}: Verluste erlitten.</translation>
    </message>
    <message>
        <source>The armies do not come to blows.</source>
        <translation>Es kommt nicht zum Kampf der Heere.</translation>
    </message>
    <message>
        <source>{side} surrenders, and is captured.</source>
        <translation>{side}: kapituliert und gefangen genommen.</translation>
    </message>
    <message>
        <source>{side} escapes.</source>
        <translation>{side}: entkommen.</translation>
    </message>
    <message>
        <source>{attacker} raids {defender}.</source>
        <translation>Überfall von {attacker} auf {defender}.</translation>
    </message>
    <message>
        <source>Civilians: {hurt} hurt, {dead} of them dead. In all, {all} and {all_dead}.</source>
        <translation>Zivilisten: {hurt} verletzt, davon {dead} tot. Insgesamt {all} und {all_dead}.</translation>
    </message>
    <message>
        <source>Civilians are caught in the fighting.</source>
        <translation>Zivilisten geraten in die Kämpfe.</translation>
    </message>
    <message>
        <source>%1 raids %2</source>
        <translation>Überfall: %1 auf %2</translation>
    </message>
    <message>
        <source>Only against an army or a settlement that has had no warning. There are no tactics.</source>
        <translation>Nur gegen ein Heer oder eine Siedlung ohne Vorwarnung. Es gibt keine Taktiken.</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Überfallend</translation>
    </message>
    <message>
        <source>Caught unawares</source>
        <translation>Überrumpelt</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Verursacht</translation>
    </message>
    <message>
        <source>A fortified place cannot be raided.</source>
        <translation>Ein befestigter Ort lässt sich nicht überfallen.</translation>
    </message>
    <message>
        <source>There has been fighting, so %1 is warned.</source>
        <translation>%1: gewarnt, da schon gekämpft wurde.</translation>
    </message>
    <message>
        <source>Press forward in good order</source>
        <translation>Geordnet vorrücken</translation>
    </message>
    <message>
        <source>Charge, whatever it costs</source>
        <translation>Stürmen, koste es, was es wolle</translation>
    </message>
    <message>
        <source>Hold the ground behind shields</source>
        <translation>Hinter Schilden die Stellung halten</translation>
    </message>
    <message>
        <source>Get away from the field</source>
        <translation>Vom Feld entkommen</translation>
    </message>
    <message>
        <source>Draw them into an ambush</source>
        <translation>In einen Hinterhalt locken</translation>
    </message>
    <message>
        <source>Close round a foe who stands still</source>
        <translation>Einen stehenden Feind umschließen</translation>
    </message>
    <message>
        <source>Let them come, then hit back</source>
        <translation>Kommen lassen, dann zurückschlagen</translation>
    </message>
    <message>
        <source>Only shoot, and hope not to be reached</source>
        <translation>Nur schießen und auf Abstand hoffen</translation>
    </message>
    <message>
        <source>Split their centre, then each half</source>
        <translation>Das Zentrum spalten, dann jede Hälfte</translation>
    </message>
    <message>
        <source>Lay down arms</source>
        <translation>Die Waffen strecken</translation>
    </message>
    <message>
        <source>The share of figures left is the share of heads left. Those who routed come back.</source>
        <translation>Der Anteil übriger Figuren ist der Anteil übriger Köpfe. Geflohene kehren zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) for %1</source>
        <translation>
            <numerusform>%n Würfel für %1</numerusform>
            <numerusform>%n Würfel für %1</numerusform>
        </translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Bewegung %1</translation>
    </message>
    <message>
        <source>shoots %1 to %2</source>
        <translation>Schusswürfel %1, bis %2</translation>
    </message>
    <message>
        <source>always hits</source>
        <translation>trifft immer</translation>
    </message>
    <message>
        <source>mounted</source>
        <translation>beritten</translation>
    </message>
    <message>
        <source>pikes</source>
        <translation>Piken</translation>
    </message>
    <message>
        <source>hates the sun</source>
        <translation>lichtscheu</translation>
    </message>
    <message>
        <source>Book of War</source>
        <translation>Book of War</translation>
    </message>
    <message>
        <source>Blocks of figures that shrink as they fall, a d6 for each, and armies bought with points.</source>
        <translation>Figurenblöcke, die mit Verlusten schrumpfen, ein d6 je Figur und Heere nach Punkten.</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Nächste Phase</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Fernkampf</translation>
    </message>
    <message>
        <source>Remove or bring back figures</source>
        <translation>Figuren entfernen oder zurückholen</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Points for each army</source>
        <translation>Punkte je Heer</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>A 12″ move</source>
        <translation>12″ Bewegung</translation>
    </message>
    <message>
        <source>Men to a figure</source>
        <translation>Mann je Figur</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 Pkt.</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) · armour %1 · health %2</source>
        <translation>
            <numerusform>%n Figur · Rüstung %1 · Gesundheit %2</numerusform>
            <numerusform>%n Figuren · Rüstung %1 · Gesundheit %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Heroes: %1</source>
        <translation>Helden: %1</translation>
    </message>
    <message>
        <source>%1 yet to move</source>
        <translation>Noch zu bewegen: %1</translation>
    </message>
    <message>
        <source>%1 yet to attack</source>
        <translation>Angriff offen: %1</translation>
    </message>
    <message>
        <source>%1 yet to check</source>
        <translation>Probe offen: %1</translation>
    </message>
    <message>
        <source>d6 targets</source>
        <translation>d6-Zielwerte</translation>
    </message>
    <message>
        <source>Hit dice across, AC down</source>
        <translation>Spalten: Trefferwürfel, Zeilen: RK</translation>
    </message>
    <message>
        <source>Rounds to a turn</source>
        <translation>Runden je Zug</translation>
    </message>
    <message>
        <source>Sides of the hit and damage die</source>
        <translation>Seiten des Treffer- und Schadenswürfels</translation>
    </message>
    <message>
        <source>Men along a figure’s front</source>
        <translation>Mann in der Front einer Figur</translation>
    </message>
    <message>
        <source>Lawful</source>
        <translation>Rechtschaffen</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <translation>Chaotisch</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>%1: half dice, off open ground or in rain.</source>
        <translation>%1: halbe Würfel, da nicht in offenem Gelände oder bei Regen.</translation>
    </message>
    <message>
        <source>The pikes do double damage, though a hit never fells more than one figure.</source>
        <translation>Die Piken machen doppelten Schaden, doch ein Treffer fällt nie mehr als eine Figur.</translation>
    </message>
    <message>
        <source>Pikes first: %1 → %2</source>
        <translation>Piken zuerst: %1 → %2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>On open ground</source>
        <translation>In offenem Gelände</translation>
    </message>
    <message>
        <source>Other bonus to hit</source>
        <translation>Sonstiger Trefferbonus</translation>
    </message>
    <message>
        <source>%1 in contact</source>
        <translation>%1 in Kontakt</translation>
    </message>
    <message>
        <source>%1: not in contact with the target.</source>
        <translation>%1: kein Kontakt zum Ziel.</translation>
    </message>
    <message>
        <source>%1: already fought this round.</source>
        <translation>%1: in dieser Runde schon gekämpft.</translation>
    </message>
    <message>
        <source>already shot this round</source>
        <translation>in dieser Runde schon geschossen</translation>
    </message>
    <message>
        <source>already fought this round</source>
        <translation>in dieser Runde schon gekämpft</translation>
    </message>
    <message>
        <source>moved more than half</source>
        <translation>mehr als die Hälfte bewegt</translation>
    </message>
    <message>
        <source>in contact with the enemy</source>
        <translation>in Feindkontakt</translation>
    </message>
    <message>
        <source>out of range, which ends at %1</source>
        <translation>außer Reichweite, die bei %1 endet</translation>
    </message>
    <message>
        <source>the target is sheltered (%1)</source>
        <translation>das Ziel ist geschützt (%1)</translation>
    </message>
    <message>
        <source>no roll could hit</source>
        <translation>kein Wurf kann treffen</translation>
    </message>
    <message>
        <source>no line of sight (%1)</source>
        <translation>keine Sichtlinie (%1)</translation>
    </message>
    <message>
        <source>Figures that shoot</source>
        <translation>Schießende Figuren</translation>
    </message>
    <message>
        <source>%1: half dice, as it has moved.</source>
        <translation>%1: halbe Würfel, da bewegt.</translation>
    </message>
    <message>
        <source>the morale of %1</source>
        <translation>die Moral von %1</translation>
    </message>
    <message>
        <source>Figures just lost</source>
        <translation>Eben verlorene Figuren</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>2d6 must reach the number needed, or the unit routs and leaves the field.</source>
        <translation>2d6 müssen den Mindestwurf erreichen, sonst flieht die Einheit vom Feld.</translation>
    </message>
    <message>
        <source>%1: %2 left, %3 just lost</source>
        <translation>%1: %2 übrig, %3 eben verloren</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Hält stand</translation>
    </message>
    <message>
        <source>Usual need</source>
        <translation>Üblicher Mindestwurf</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Figures left for each lost</source>
        <translation>Übrige Figuren je verlorener</translation>
    </message>
    <message>
        <source>Morale bonus</source>
        <translation>Moralbonus</translation>
    </message>
    <message>
        <source>Good shots</source>
        <translation>Gute Schützen</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>A third of its health</source>
        <translation>Ein Drittel der Gesundheit</translation>
    </message>
    <message>
        <source>Beyond half range</source>
        <translation>Über halbe Reichweite</translation>
    </message>
    <message>
        <source>Melee: {unit} against {target}.</source>
        <translation>Nahkampf: {unit} gegen {target}.</translation>
    </message>
    <message>
        <source>Missiles: {unit} at {target}.</source>
        <translation>Fernkampf: {unit} auf {target}.</translation>
    </message>
    <message>
        <source>{unit}: the pikes strike first.</source>
        <translation>{unit}: Die Piken schlagen zuerst zu.</translation>
    </message>
    <message>
        <source>{unit} → {target}: {dice} needing {need} ({terms}): {hits}.</source>
        <translation>{unit} → {target}: {dice}, Mindestwurf {need} ({terms}): {hits}.</translation>
    </message>
    <message>
        <source>{unit} → {target}: {hits}, with no roll.</source>
        <translation>{unit} → {target}: {hits}, ohne Wurf.</translation>
    </message>
    <message>
        <source>{unit}: hurt, but no figure falls.</source>
        <translation>{unit}: verletzt, aber keine Figur fällt.</translation>
    </message>
    <message>
        <source>{unit}: only its heroes are left.</source>
        <translation>{unit}: Nur die Helden sind übrig.</translation>
    </message>
    <message>
        <source>{unit}: morale holds. Rolled {roll}, needed {need} ({terms}).</source>
        <translation>{unit}: Moral hält. Wurf {roll}, nötig {need} ({terms}).</translation>
    </message>
    <message>
        <source>{unit}: routed. Rolled {roll}, needed {need} ({terms}).</source>
        <translation>{unit}: in die Flucht geschlagen. Wurf {roll}, nötig {need} ({terms}).</translation>
    </message>
    <message>
        <source>The sun shines.</source>
        <translation>Die Sonne scheint.</translation>
    </message>
    <message>
        <source>The sky is cloudy.</source>
        <translation>Der Himmel ist bewölkt.</translation>
    </message>
    <message>
        <source>It is raining.</source>
        <translation>Es regnet.</translation>
    </message>
    <message numerus="yes">
        <source>A box is %n figure(s).</source>
        <translation>
            <numerusform>Ein Kästchen ist %n Figur.</numerusform>
            <numerusform>Ein Kästchen sind %n Figuren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cost of a figure</source>
        <translation>Kosten je Figur</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>Each side in turn moves, then shoots or fights, and then all who lost figures check morale. Defenders do not strike back.</source>
        <translation>Jede Partei bewegt sich reihum, schießt oder kämpft dann, und wer Figuren verloren hat, prüft die Moral. Verteidiger schlagen nicht zurück.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>A d6 for each attack of each figure in contact. Add a third of its health, rounded down, and reach the target’s armour. A hit does its damage in points, up to one figure’s health. Each full health of points removes a figure.</source>
        <translation>Ein d6 je Angriff jeder Figur in Kontakt. Ein Drittel ihrer Gesundheit (abgerundet) addieren und die Rüstung des Ziels erreichen. Ein Treffer macht seinen Schaden in Punkten, höchstens die Gesundheit einer Figur. Je volle Gesundheit an Punkten fällt eine Figur.</translation>
    </message>
    <message>
        <source>No armour: AC 9 or worse</source>
        <translation>Ohne Rüstung: RK 9 oder schlechter</translation>
    </message>
    <message>
        <source>Leather: AC 8 to 6</source>
        <translation>Leder: RK 8 bis 6</translation>
    </message>
    <message>
        <source>Chain: AC 5 and 4</source>
        <translation>Kette: RK 5 und 4</translation>
    </message>
    <message>
        <source>Plate: AC 3 to 0</source>
        <translation>Platte: RK 3 bis 0</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Half dice after moving up to half; none after more, in contact, or into woods or a gully. −1 beyond half range. Range and dice:</source>
        <translation>Halbe Würfel nach bis zu halber Bewegung; keine nach mehr, in Kontakt oder in Wald oder Senke hinein. −1 über halbe Reichweite. Reichweite und Würfel:</translation>
    </message>
    <message>
        <source>Short bow</source>
        <translation>Kurzbogen</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Langbogen</translation>
    </message>
    <message>
        <source>Light crossbow</source>
        <translation>Leichte Armbrust</translation>
    </message>
    <message>
        <source>Heavy crossbow</source>
        <translation>Schwere Armbrust</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>Pikes and horse</source>
        <translation>Piken und Reiterei</translation>
    </message>
    <message>
        <source>Two dice a figure, halved off open ground or in rain. Pikes that are first attacked from the front, in the open and dry, strike first for double damage, and the attacker checks morale at once.</source>
        <translation>Zwei Würfel je Figur, halbiert außerhalb offenen Geländes oder bei Regen. Werden Piken erstmals von vorn angegriffen, im Offenen und Trockenen, schlagen sie zuerst mit doppeltem Schaden zu, und der Angreifer prüft sofort die Moral.</translation>
    </message>
    <message>
        <source>2d6 + health + figures left ÷ figures just lost must reach 9, or the unit leaves the field.</source>
        <translation>2d6 + Gesundheit + übrige Figuren ÷ eben verlorene Figuren muss 9 erreichen, sonst verlässt die Einheit das Feld.</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
    <message>
        <source>A lone figure always hits and never checks morale. One that leads a unit adds its attack, and cannot be hit until the unit is gone.</source>
        <translation>Eine Einzelfigur trifft immer und prüft nie die Moral. Führt sie eine Einheit an, kommt ihr Angriff hinzu, und sie kann erst getroffen werden, wenn die Einheit fort ist.</translation>
    </message>
    <message>
        <source>Divide the move by these. Horse doubles them.</source>
        <translation>Die Bewegung durch diese Werte teilen. Für Reiterei gelten sie doppelt.</translation>
    </message>
    <message>
        <source>Woods, hill, rough, gully</source>
        <translation>Wald, Hügel, unwegsam, Senke</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>1–3 sun: orcs and goblins</source>
        <translation>1–3 Sonne: Orks und Goblins</translation>
    </message>
    <message>
        <source>−1 to hit and morale</source>
        <translation>−1 auf Treffer und Moral</translation>
    </message>
    <message>
        <source>4–5 cloud</source>
        <translation>4–5 Wolken</translation>
    </message>
    <message>
        <source>6 rain</source>
        <translation>6 Regen</translation>
    </message>
    <message>
        <source>half move, −1 to shoot</source>
        <translation>halbe Bewegung, −1 beim Schießen</translation>
    </message>
    <message>
        <source>After Book of War by Daniel R. Collins (2011), with Sandtable’s rulings where it is silent.</source>
        <translation>Nach Book of War von Daniel R. Collins (2011), mit Auslegungen von Sandtable, wo es schweigt.</translation>
    </message>
    <message>
        <source>Conversion table</source>
        <translation>Umrechnungstabelle</translation>
    </message>
    <message>
        <source>Armour (d6)</source>
        <translation>Rüstung (d6)</translation>
    </message>
    <message>
        <source>Attack dice</source>
        <translation>Angriffswürfel</translation>
    </message>
    <message>
        <source>Damage (points)</source>
        <translation>Schaden (Punkte)</translation>
    </message>
    <message>
        <source>Move (″)</source>
        <translation>Bewegung (″)</translation>
    </message>
    <message>
        <source>Shooting dice</source>
        <translation>Schusswürfel</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Fernwaffe</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gesinnung</translation>
    </message>
    <message>
        <source>Base (quarter inches)</source>
        <translation>Base (Viertelzoll)</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Beritten</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piken</translation>
    </message>
    <message>
        <source>Hates the sun</source>
        <translation>Lichtscheu</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Add a hero</source>
        <translation>Helden hinzufügen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>A lone hero or monster</source>
        <translation>Einzelner Held oder Monster</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Rotten</translation>
    </message>
    <message>
        <source>the weather</source>
        <translation>das Wetter</translation>
    </message>
    <message>
        <source>It is the turn of %1, and defenders do not strike back.</source>
        <translation>Am Zug: %1. Verteidiger schlagen nicht zurück.</translation>
    </message>
    <message>
        <source>%1 pts, over %2</source>
        <translation>%1 Pkt., mehr als %2</translation>
    </message>
    <message>
        <source>%1 of %2 pts</source>
        <translation>%1 von %2 Pkt.</translation>
    </message>
    <message>
        <source>Begin round %1</source>
        <translation>Runde %1 beginnen</translation>
    </message>
    <message>
        <source>A d6 for each side decides who plays first, and one more the weather.</source>
        <translation>Ein d6 je Partei entscheidet, wer beginnt, ein weiterer das Wetter.</translation>
    </message>
    <message>
        <source>Each side in turn moves, attacks, and sees who routs.</source>
        <translation>Jede Partei bewegt sich reihum, greift an und sieht, wer flieht.</translation>
    </message>
    <message>
        <source>A d6 for each side. The order holds for the rest of the battle.</source>
        <translation>Ein d6 je Partei. Die Reihenfolge gilt für den Rest der Schlacht.</translation>
    </message>
    <message>
        <source>Dice decide</source>
        <translation>Würfel entscheiden</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Orcs and goblins flinch in the sun. Rain slows everyone, and spoils shooting, pikes and horse.</source>
        <translation>Orks und Goblins scheuen die Sonne. Regen bremst alle und behindert Schützen, Piken und Reiterei.</translation>
    </message>
    <message>
        <source>A d6</source>
        <translation>Ein d6</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s) a hit</source>
        <translation>
            <numerusform>%1, %n Punkt je Treffer</numerusform>
            <numerusform>%1, %n Punkte je Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>With real dice, type how many hit.</source>
        <translation>Bei echten Würfeln die Zahl der Treffer eingeben.</translation>
    </message>
    <message>
        <source>Figures lost</source>
        <translation>Verlorene Figuren</translation>
    </message>
    <message>
        <source>about %1 of %2</source>
        <translation>etwa %1 von %2</translation>
    </message>
    <message>
        <source>Routs</source>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>Destroys</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>For whatever the rules do not cover, such as a spell or a trap.</source>
        <translation>Für alles, was die Regeln nicht abdecken, etwa einen Zauber oder eine Falle.</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Verwunden</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>A full counter is wounded to half its total. One at half strength is healed in full.</source>
        <translation>Ein voller Marker wird auf die Hälfte verwundet. Einer mit halber Stärke wird ganz geheilt.</translation>
    </message>
    <message>
        <source>A condition needs a name.</source>
        <translation>Ein Zustand braucht einen Namen.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>the losses of %1</source>
        <translation>die Verluste von %1</translation>
    </message>
    <message>
        <source>the hit points of %1</source>
        <translation>die Trefferpunkte von %1</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Überlebende</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Detailed</source>
        <translation>Ausführlich</translation>
    </message>
    <message>
        <source>The share of hit dice left is the share of figures left, and of their hit points.</source>
        <translation>Der Anteil übriger Trefferwürfel ist der Anteil übriger Figuren und ihrer Trefferpunkte.</translation>
    </message>
    <message>
        <source>The hit dice lost are rolled, and spread evenly over the figures.</source>
        <translation>Die verlorenen Trefferwürfel werden gewürfelt und gleichmäßig auf die Figuren verteilt.</translation>
    </message>
    <message>
        <source>damage by %1</source>
        <translation>Schaden durch %1</translation>
    </message>
    <message>
        <source>That is over %1 kinds of attack at once. Select fewer counters.</source>
        <translation>Das sind mehr als %1 Angriffsarten auf einmal. Weniger Marker auswählen.</translation>
    </message>
    <message>
        <source>Figures able to strike</source>
        <translation>Angreifende Figuren</translation>
    </message>
    <message>
        <source>%1 able to strike</source>
        <translation>Angreifer aus %1</translation>
    </message>
    <message>
        <source>Target’s cover</source>
        <translation>Deckung des Ziels</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>From higher ground</source>
        <translation>Aus erhöhter Stellung</translation>
    </message>
    <message>
        <source>Weapon against armour</source>
        <translation>Waffe gegen Rüstung</translation>
    </message>
    <message>
        <source>Hits by</source>
        <translation>Treffer per</translation>
    </message>
    <message>
        <source>Split each count over two rolls</source>
        <translation>Jede Anzahl auf zwei Würfe aufteilen</translation>
    </message>
    <message>
        <source>%1: %2, and in no state to act.</source>
        <translation>%1: „%2“ und handlungsunfähig.</translation>
    </message>
    <message>
        <source>A template already on the map</source>
        <translation>Eine Schablone auf der Karte</translation>
    </message>
    <message>
        <source>Saving throw for half</source>
        <translation>Rettungswurf halbiert</translation>
    </message>
    <message>
        <source>Saving throw negates</source>
        <translation>Rettungswurf hebt auf</translation>
    </message>
    <message>
        <source>Size and time</source>
        <translation>Größe und Dauer</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Trifft</translation>
    </message>
    <message>
        <source>Ground and walls</source>
        <translation>Boden und Mauern</translation>
    </message>
    <message>
        <source>The air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Ground and air</source>
        <translation>Boden und Luft</translation>
    </message>
    <message>
        <source>Figures struck</source>
        <translation>Getroffene Figuren</translation>
    </message>
    <message>
        <source>%1 struck, of %2</source>
        <translation>%1: Getroffene von %2</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Losses, at average damage and with no saves</source>
        <translation>Verluste bei mittlerem Schaden, ohne Rettungswürfe</translation>
    </message>
    <message>
        <source>%1 · destroyed</source>
        <translation>%1 · vernichtet</translation>
    </message>
    <message>
        <source>%1 · turns over</source>
        <translation>%1 · wird umgedreht</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>It strikes as round %1 begins.</source>
        <translation>Wirkt zu Beginn von Runde %1.</translation>
    </message>
    <message>
        <source>It stays until the end of round %1.</source>
        <translation>Bleibt bis zum Ende von Runde %1.</translation>
    </message>
    <message>
        <source>A counter with half its figures affected is: %1.</source>
        <translation>Ist die Hälfte seiner Figuren betroffen, gilt für einen Marker: %1.</translation>
    </message>
    <message>
        <source>The wall is longer than its %1.</source>
        <translation>Die Wand ist länger als die erlaubten %1.</translation>
    </message>
    <message>
        <source>%1: no uses of %2 left.</source>
        <translation>%1: „%2“ ist aufgebraucht.</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>%1 beenden</translation>
    </message>
    <message>
        <source>The players are not shown the template</source>
        <translation>Die Spieler sehen die Schablone nicht</translation>
    </message>
    <message>
        <source>Strike now</source>
        <translation>Jetzt wirken</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n shot(s) each</source>
        <translation>
            <numerusform>%1, je %n Schuss</numerusform>
            <numerusform>%1, je %n Schuss</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1 %2 hp</source>
        <translation>%1 %2 TP</translation>
    </message>
    <message>
        <source>%1 %2 of %3 hp</source>
        <translation>%1 %2 von %3 TP</translation>
    </message>
    <message>
        <source>Batter a gate or wall</source>
        <translation>Tor oder Mauer berennen</translation>
    </message>
    <message>
        <source>Spell or breath</source>
        <translation>Zauber oder Odem</translation>
    </message>
    <message>
        <source>Morale or rally</source>
        <translation>Moral oder Sammeln</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>One d20</source>
        <translation>Ein d20</translation>
    </message>
    <message>
        <source>First-edition creatures and spells on 1″ counters. One die settles a whole unit’s blows.</source>
        <translation>Kreaturen und Zauber der ersten Edition auf 1″-Markern. Ein Würfel entscheidet die Hiebe einer ganzen Einheit.</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) · AC %1 · %2 of %3</source>
        <translation>
            <numerusform>%n Figur · RK %1 · %2 von %3</numerusform>
            <numerusform>%n Figuren · RK %1 · %2 von %3</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 yet to shoot</source>
        <translation>Schuss offen: %1</translation>
    </message>
    <message>
        <source>%1 yet to fight</source>
        <translation>Kampf offen: %1</translation>
    </message>
    <message>
        <source>Reply: %1 → %2</source>
        <translation>Gegenschlag: %1 → %2</translation>
    </message>
    <message>
        <source>The odds allow for being struck first.</source>
        <translation>Die Chancen rechnen den Erstschlag ein.</translation>
    </message>
    <message>
        <source>surprise of %1</source>
        <translation>die Überraschung von %1</translation>
    </message>
    <message>
        <source>first strike by %1</source>
        <translation>den Erstschlag von %1</translation>
    </message>
    <message numerus="yes">
        <source>%n attacker(s)</source>
        <translation>
            <numerusform>%n Angreifer</numerusform>
            <numerusform>%n Angreifer</numerusform>
        </translation>
    </message>
    <message>
        <source>Need across, roll down</source>
        <translation>Spalten: Mindestwurf, Zeilen: Wurf</translation>
    </message>
    <message>
        <source>First to strike</source>
        <translation>Erstschlag</translation>
    </message>
    <message>
        <source>Both at once</source>
        <translation>Beide zugleich</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>Überrascht</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Reply strikes</source>
        <translation>Gegenschlag auf</translation>
    </message>
    <message>
        <source>Figures in the reply</source>
        <translation>Figuren im Gegenschlag</translation>
    </message>
    <message>
        <source>Reply’s bonus to hit</source>
        <translation>Trefferbonus im Gegenschlag</translation>
    </message>
    <message>
        <source>Attack on the</source>
        <translation>Angriff auf</translation>
    </message>
    <message>
        <source>Side they stand at</source>
        <translation>Seite, an der sie stehen</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Rücken</translation>
    </message>
    <message>
        <source>Merge each routine into one attack</source>
        <translation>Jede Angriffsfolge zu einem Angriff zusammenfassen</translation>
    </message>
    <message>
        <source>cannot reach a flying target</source>
        <translation>fliegendes Ziel nicht erreichbar</translation>
    </message>
    <message>
        <source>more than 1″ from the target</source>
        <translation>mehr als 1″ vom Ziel entfernt</translation>
    </message>
    <message>
        <source>needs ladders to reach the top of the wall</source>
        <translation>Mauerkrone nur mit Leitern erreichbar</translation>
    </message>
    <message>
        <source>%1: charged in round %2, and may charge once in ten rounds.</source>
        <translation>%1: Sturmangriff schon in Runde %2, erlaubt ist einer in zehn Runden.</translation>
    </message>
    <message>
        <source>Others have filled that edge this round, so there is no room to strike.</source>
        <translation>Andere haben diese Kante in dieser Runde besetzt, es ist kein Platz zum Zuschlagen.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Sturmangriff</translation>
    </message>
    <message>
        <source>Target strikes back</source>
        <translation>Ziel schlägt zurück</translation>
    </message>
    <message>
        <source>The attacker stays hidden from the players until you press H.</source>
        <translation>Der Angreifer bleibt vor den Spielern verborgen, bis Sie H drücken.</translation>
    </message>
    <message>
        <source>As measured</source>
        <translation>Wie gemessen</translation>
    </message>
    <message>
        <source>short range</source>
        <translation>kurze Reichweite</translation>
    </message>
    <message>
        <source>medium range</source>
        <translation>mittlere Reichweite</translation>
    </message>
    <message>
        <source>long range</source>
        <translation>lange Reichweite</translation>
    </message>
    <message>
        <source>out of range</source>
        <translation>außer Reichweite</translation>
    </message>
    <message>
        <source>%1: out of range, which ends at %2.</source>
        <translation>%1: außer Reichweite, die bei %2 endet.</translation>
    </message>
    <message>
        <source>%1: too little ammunition for a round’s shooting.</source>
        <translation>%1: zu wenig Munition für eine Runde Beschuss.</translation>
    </message>
    <message>
        <source>%1: already shot or cast this round.</source>
        <translation>%1: in dieser Runde schon geschossen oder gezaubert.</translation>
    </message>
    <message>
        <source>%1: this weapon cannot be used in rain.</source>
        <translation>%1: Diese Waffe ist bei Regen unbrauchbar.</translation>
    </message>
    <message>
        <source>%1: no missile weapon.</source>
        <translation>%1: keine Fernwaffe.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>%1: locked in melee, where friends may be hit.</source>
        <translation>%1: im Nahkampf gebunden, Verbündete können getroffen werden.</translation>
    </message>
    <message>
        <source>2d6 at or under the score, or the unit flees until it is rallied.</source>
        <translation>Mit 2d6 höchstens den Wert würfeln, sonst flieht die Einheit, bis sie sich sammelt.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Rallies</source>
        <translation>Sammelt sich</translation>
    </message>
    <message>
        <source>{amount} HD</source>
        <translation>{amount} TW</translation>
    </message>
    <message>
        <source>{amount} hp</source>
        <translation>{amount} TP</translation>
    </message>
    <message>
        <source>THAC0</source>
        <translation>THAC0</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>From the rear</source>
        <translation>Von hinten</translation>
    </message>
    <message>
        <source>No shield</source>
        <translation>Ohne Schild</translation>
    </message>
    <message>
        <source>Medium range</source>
        <translation>Mittlere Reichweite</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Lange Reichweite</translation>
    </message>
    <message>
        <source>Cover of woods</source>
        <translation>Deckung im Wald</translation>
    </message>
    <message>
        <source>Behind walls</source>
        <translation>Hinter Mauern</translation>
    </message>
    <message>
        <source>Higher ground</source>
        <translation>Erhöhte Stellung</translation>
    </message>
    <message>
        <source>Melee: {unit} against {target}. {order}</source>
        <translation>Nahkampf: {unit} gegen {target}. {order}</translation>
    </message>
    <message>
        <source>Closing: {unit} first, with the longer weapon.</source>
        <translation>Beim Anrücken: {unit} zuerst, mit der längeren Waffe.</translation>
    </message>
    <message>
        <source>Closing with equal reach: {unit} first, as the defender.</source>
        <translation>Beim Anrücken mit gleich langen Waffen: {unit} zuerst, als Verteidiger.</translation>
    </message>
    <message>
        <source>Joined: {unit} first, with the quicker weapon.</source>
        <translation>Im Handgemenge: {unit} zuerst, mit der schnelleren Waffe.</translation>
    </message>
    <message>
        <source>Dice decide who strikes first.</source>
        <translation>Die Würfel entscheiden, wer zuerst zuschlägt.</translation>
    </message>
    <message>
        <source>{unit} first, by the DM’s word.</source>
        <translation>{unit} zuerst, laut SL.</translation>
    </message>
    <message>
        <source>Both strike at once.</source>
        <translation>Beide schlagen zugleich zu.</translation>
    </message>
    <message>
        <source>No reply.</source>
        <translation>Kein Gegenschlag.</translation>
    </message>
    <message>
        <source>{unit}: surprised, with no blow to strike.</source>
        <translation>{unit}: überrascht, daher kein Schlag.</translation>
    </message>
    <message>
        <source>First strike: {unit}, by {high} to {low}.</source>
        <translation>Erstschlag: {unit}, mit {high} zu {low}.</translation>
    </message>
    <message>
        <source>{unit}: {roll} for surprise.</source>
        <translation>{unit}: {roll} auf Überraschung.</translation>
    </message>
    <message>
        <source>Missiles: {unit} at {target}, {distance} away.</source>
        <translation>Fernkampf: {unit} auf {target}, {distance} entfernt.</translation>
    </message>
    <message>
        <source>{unit} → {target}, {weapon}: {attacks} needing {need} ({terms}), {roll}: {hits}.</source>
        <translation>{unit} → {target}, {weapon}: {attacks}, Mindestwurf {need} ({terms}), {roll}: {hits}.</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n Angriff</numerusform>
            <numerusform>%n Angriffe</numerusform>
        </translation>
    </message>
    <message>
        <source>rolled {rolls}</source>
        <translation>Wurf {rolls}</translation>
    </message>
    <message>
        <source>a die each</source>
        <translation>je ein Würfel</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>kein Wurf</translation>
    </message>
    <message>
        <source>{dice} rolled for damage: {roll}.</source>
        <translation>Schadenswurf mit {dice}: {roll}.</translation>
    </message>
    <message>
        <source>Too many dice: average damage is used.</source>
        <translation>Zu viele Würfel: Es gilt der mittlere Schaden.</translation>
    </message>
    <message>
        <source>{unit}: {damage} of damage, destroyed.</source>
        <translation>{unit}: {damage} Schaden, vernichtet.</translation>
    </message>
    <message>
        <source>{unit}: {damage} lost, {state}.</source>
        <translation>{unit}: {damage} verloren, {state}.</translation>
    </message>
    <message>
        <source>{unit}: {damage} regained, {state}.</source>
        <translation>{unit}: {damage} zurückerhalten, {state}.</translation>
    </message>
    <message>
        <source>{unit}: {damage} regenerated, {state}.</source>
        <translation>{unit}: {damage} regeneriert, {state}.</translation>
    </message>
    <message numerus="yes">
        <source>{left} of {total} left: turned over to half strength, %n figure(s)</source>
        <translation>
            <numerusform>{left} von {total} übrig: auf halbe Stärke umgedreht, %n Figur</numerusform>
            <numerusform>{left} von {total} übrig: auf halbe Stärke umgedreht, %n Figuren</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} of {total} left: turned back to full strength</source>
        <translation>{left} von {total} übrig: auf volle Stärke zurückgedreht</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>{left} of {total} left</source>
        <translation>{left} von {total} übrig</translation>
    </message>
    <message>
        <source>{unit}: morale holds, {roll} against {score} ({terms}).</source>
        <translation>{unit}: Moral hält, {roll} gegen {score} ({terms}).</translation>
    </message>
    <message>
        <source>{unit}: morale fails, {roll} against {score} ({terms}).</source>
        <translation>{unit}: Moral bricht, {roll} gegen {score} ({terms}).</translation>
    </message>
    <message>
        <source>{unit}: rallied, {roll} against {score} ({terms}).</source>
        <translation>{unit}: gesammelt, {roll} gegen {score} ({terms}).</translation>
    </message>
    <message>
        <source>{unit}: {saved} of {figures} saved, needing {need} ({terms}), {roll}.</source>
        <translation>{unit}: {saved} von {figures} gerettet, Mindestwurf {need} ({terms}), {roll}.</translation>
    </message>
    <message>
        <source>{unit}: {spell}, {size}.</source>
        <translation>{unit}: {spell}, {size}.</translation>
    </message>
    <message>
        <source>{spell}, {size}.</source>
        <translation>{spell}, {size}.</translation>
    </message>
    <message>
        <source>{size} across</source>
        <translation>{size} Durchmesser</translation>
    </message>
    <message>
        <source>{size} by {width}</source>
        <translation>{size} mal {width}</translation>
    </message>
    <message>
        <source>Target: {name}</source>
        <translation>Ziel: {name}</translation>
    </message>
    <message>
        <source>{spell} will strike in round {round}.</source>
        <translation>„{spell}“ wirkt in Runde {round}.</translation>
    </message>
    <message>
        <source>{spell} strikes.</source>
        <translation>„{spell}“ wirkt.</translation>
    </message>
    <message>
        <source>{unit}: {struck} of {figures} struck.</source>
        <translation>{unit}: {struck} von {figures} getroffen.</translation>
    </message>
    <message>
        <source>Nobody is struck.</source>
        <translation>Niemand wird getroffen.</translation>
    </message>
    <message>
        <source>{unit}: too few are affected for the counter to be {condition}.</source>
        <translation>{unit}: zu wenige betroffen, der Marker gilt nicht als „{condition}“.</translation>
    </message>
    <message>
        <source>{unit} → {terrain}: {roll} on {dice}, {left} of {total} structure points left.</source>
        <translation>{unit} → {terrain}: {roll} mit {dice}, {left} von {total} Strukturpunkten übrig.</translation>
    </message>
    <message>
        <source>{unit} → {terrain}: {roll} on {dice}. It is breached!</source>
        <translation>{unit} → {terrain}: {roll} mit {dice}. Die Bresche ist geschlagen!</translation>
    </message>
    <message>
        <source>{unit} → {target}: {hits}, needing {need}.</source>
        <translation>{unit} → {target}: {hits}, Mindestwurf {need}.</translation>
    </message>
    <message>
        <source>{unit}: down to half strength.</source>
        <translation>{unit}: nur noch halbe Stärke.</translation>
    </message>
    <message>
        <source>{unit}: {damage} lost, down to half strength.</source>
        <translation>{unit}: {damage} verloren, nur noch halbe Stärke.</translation>
    </message>
    <message>
        <source>{unit}: {saved} of {figures} saved.</source>
        <translation>{unit}: {saved} von {figures} gerettet.</translation>
    </message>
    <message>
        <source>{unit}: {spell}!</source>
        <translation>{unit}: {spell}!</translation>
    </message>
    <message>
        <source>{spell}!</source>
        <translation>{spell}!</translation>
    </message>
    <message>
        <source>{unit}: battering, but it holds.</source>
        <translation>{unit}: angerannt, doch es hält.</translation>
    </message>
    <message>
        <source>{unit}: a breach!</source>
        <translation>{unit}: eine Bresche!</translation>
    </message>
    <message>
        <source>“%1” is not a count from 1 to %2, or a range of them such as 3-9.</source>
        <translation>„%1“ ist keine Anzahl von 1 bis %2 und kein Bereich wie 3-9.</translation>
    </message>
    <message>
        <source>That is over %1 tables.</source>
        <translation>Das sind mehr als %1 Tabellen.</translation>
    </message>
    <message>
        <source>Ranges on the table</source>
        <translation>Reichweiten auf dem Tisch</translation>
    </message>
    <message>
        <source>Short, medium and long, in inches.</source>
        <translation>Kurz, mittel und lang, in Zoll.</translation>
    </message>
    <message>
        <source>THAC0 %1</source>
        <translation>THAC0 %1</translation>
    </message>
    <message>
        <source>Save %1</source>
        <comment>saving throw</comment>
        <translation>RW %1</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>×%1 a round</source>
        <translation>×%1 je Runde</translation>
    </message>
    <message>
        <source>%1, %2 a round</source>
        <translation>%1, %2 je Runde</translation>
    </message>
    <message>
        <source>At half its total lost, a counter turns over and has half its figures. At all of it, it is destroyed.</source>
        <translation>Hat ein Marker die Hälfte verloren, wird er umgedreht und hat halb so viele Figuren. Hat er alles verloren, ist er vernichtet.</translation>
    </message>
    <message>
        <source>Hits × average damage ÷ 4.5, rounded once, is the hit dice lost. %1</source>
        <translation>Treffer × mittlerer Schaden ÷ 4,5, einmal gerundet, ergibt die verlorenen Trefferwürfel. %1</translation>
    </message>
    <message>
        <source>Hits × average damage is the hit points lost. %1</source>
        <translation>Treffer × mittlerer Schaden ergibt die verlorenen Trefferpunkte. %1</translation>
    </message>
    <message>
        <source>Roll the damage of each hit. %1</source>
        <translation>Den Schaden jedes Treffers auswürfeln. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) each</source>
        <translation>
            <numerusform>je %n Schuss</numerusform>
            <numerusform>je %n Schuss</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 hp: %3</source>
        <translation>%1, %2 TP: %3</translation>
    </message>
    <message>
        <source>A box is %1. Turn it over at the black bar.</source>
        <translation>Ein Kästchen entspricht %1. Am schwarzen Balken umdrehen.</translation>
    </message>
    <message>
        <source>. Initiative is a d6 for each side. A tight stack moves at %1%. Counters within 1″ are in melee, and a unit may charge once in ten rounds.</source>
        <translation>. Initiative: ein d6 je Partei. Ein gedrängter Stapel bewegt sich mit %1&#xa0;%. Marker bis 1″ Abstand sind im Nahkampf, und eine Einheit darf einmal in zehn Runden stürmen.</translation>
    </message>
    <message>
        <source>Count the figures that can strike: those along the edge in contact, or all who shoot. They need THAC0 − AC − bonuses. Roll one d20 for each attack of their routine, and read the table for that many attackers. A need of 1 always hits, 21 to 25 count as 20, and more never hits. A flank or rear has no shield. A fighter has an attack for each level against men-at-arms and creatures under 1 HD.</source>
        <translation>Die Figuren zählen, die angreifen können: die an der Kante in Kontakt oder alle, die schießen. Ihr Mindestwurf ist THAC0 − RK − Boni. Je Angriff ihrer Angriffsfolge einen d20 würfeln und in der Tabelle für so viele Angreifer ablesen. Mindestwurf 1 trifft immer, 21 bis 25 gelten als 20, mehr trifft nie. An Flanke und Rücken zählt kein Schild. Ein Kämpfer hat gegen Waffenknechte und Kreaturen unter 1 TW einen Angriff je Stufe.</translation>
    </message>
    <message>
        <source>Who strikes first</source>
        <translation>Wer zuerst zuschlägt</translation>
    </message>
    <message>
        <source>On closing, the longer weapon, or the defender on a tie. Once joined, the lower speed factor; dice decide if they are equal, or more than 5 apart.</source>
        <translation>Beim Anrücken die längere Waffe, bei Gleichstand der Verteidiger. Im Handgemenge der niedrigere Tempofaktor; sind die Faktoren gleich oder mehr als 5 auseinander, entscheiden die Würfel.</translation>
    </message>
    <message>
        <source>Area effects</source>
        <translation>Flächenwirkungen</translation>
    </message>
    <message>
        <source>The figures struck are the share of the counter under the template. Each loses the lesser of the damage and its own hit points. A save halves the damage first.</source>
        <translation>Getroffen wird der Anteil der Figuren, der dem Anteil des Markers unter der Schablone entspricht. Jede verliert den Schaden, höchstens aber ihre Trefferpunkte. Ein Rettungswurf halbiert den Schaden vorher.</translation>
    </message>
    <message>
        <source>Roll 2d6 at or under the score, or flee until the same roll rallies the unit.</source>
        <translation>Mit 2d6 höchstens den Wert würfeln, sonst flieht die Einheit, bis derselbe Wurf sie sammelt.</translation>
    </message>
    <message>
        <source>After the battle</source>
        <translation>Nach der Schlacht</translation>
    </message>
    <message>
        <source>After the Mass Combat articles at Nagora’s Corner (2014), with Sandtable’s rulings where they are silent.</source>
        <translation>Nach den „Mass Combat“-Artikeln auf Nagora’s Corner (2014), mit Auslegungen von Sandtable, wo sie schweigen.</translation>
    </message>
    <message>
        <source>Hit tables for</source>
        <translation>Treffertabellen für</translation>
    </message>
    <message>
        <source>Counts of attackers, such as 3-9, 18, 250</source>
        <translation>Anzahl der Angreifer, etwa 3-9, 18, 250</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Counters in reserve</source>
        <translation>Marker in Reserve</translation>
    </message>
    <message>
        <source>Counters fleeing</source>
        <translation>Fliehende Marker</translation>
    </message>
    <message>
        <source>A d6 for each side. The highest goes first, and ties are rolled again.</source>
        <translation>Ein d6 je Partei. Der höchste Wurf beginnt, bei Gleichstand wird neu gewürfelt.</translation>
    </message>
    <message>
        <source>Reinforcements arrive, conditions run out, creatures regenerate, and delayed and lasting templates strike.</source>
        <translation>Verstärkung trifft ein, Zustände laufen ab, Kreaturen regenerieren, und verzögerte wie anhaltende Schablonen wirken.</translation>
    </message>
    <message>
        <source>Dice always decide who strikes first</source>
        <translation>Erstschlag immer auswürfeln</translation>
    </message>
    <message>
        <source>Roll for surprise when units close</source>
        <translation>Beim Anrücken auf Überraschung würfeln</translation>
    </message>
    <message>
        <source>Check morale on turning to half strength</source>
        <translation>Moralprobe beim Umdrehen auf halbe Stärke</translation>
    </message>
    <message>
        <source>Roll initiative as each round begins</source>
        <translation>Initiative zu Beginn jeder Runde würfeln</translation>
    </message>
    <message>
        <source>The last side standing wins</source>
        <translation>Die letzte verbliebene Partei gewinnt</translation>
    </message>
    <message>
        <source>It is raining</source>
        <translation>Es regnet</translation>
    </message>
    <message>
        <source>Morale: the usual score</source>
        <translation>Moral: üblicher Wert</translation>
    </message>
    <message>
        <source>Morale: added by a leader</source>
        <translation>Moral: Bonus durch Anführer</translation>
    </message>
    <message>
        <source>Men-at-arms</source>
        <translation>Waffenknechte</translation>
    </message>
    <message>
        <source>Fighters, before taking off their level</source>
        <translation>Kämpfer, vor Abzug ihrer Stufe</translation>
    </message>
    <message>
        <source>Under 1−1 hit dice</source>
        <translation>Unter 1−1 Trefferwürfel</translation>
    </message>
    <message>
        <source>1−1</source>
        <translation>1−1</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>1+</source>
        <translation>1+</translation>
    </message>
    <message>
        <source>2 to 3</source>
        <translation>2 bis 3</translation>
    </message>
    <message>
        <source>4 to 5</source>
        <translation>4 bis 5</translation>
    </message>
    <message>
        <source>6 to 7</source>
        <translation>6 bis 7</translation>
    </message>
    <message>
        <source>8 to 9</source>
        <translation>8 bis 9</translation>
    </message>
    <message>
        <source>10 to 11</source>
        <translation>10 bis 11</translation>
    </message>
    <message>
        <source>12 to 13</source>
        <translation>12 bis 13</translation>
    </message>
    <message>
        <source>14 to 15</source>
        <translation>14 bis 15</translation>
    </message>
    <message>
        <source>16 and more</source>
        <translation>16 und mehr</translation>
    </message>
    <message>
        <source>Under 1 hit die</source>
        <translation>Unter 1 Trefferwürfel</translation>
    </message>
    <message>
        <source>1 to 2</source>
        <translation>1 bis 2</translation>
    </message>
    <message>
        <source>3 to 4</source>
        <translation>3 bis 4</translation>
    </message>
    <message>
        <source>5 to 6</source>
        <translation>5 bis 6</translation>
    </message>
    <message>
        <source>7 to 8</source>
        <translation>7 bis 8</translation>
    </message>
    <message>
        <source>9 to 10</source>
        <translation>9 bis 10</translation>
    </message>
    <message>
        <source>11 to 12</source>
        <translation>11 bis 12</translation>
    </message>
    <message>
        <source>13 and more</source>
        <translation>13 und mehr</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>Bergauf</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Tiefes Wasser</translation>
    </message>
    <message>
        <source>Name each of these once, in any order: %1.</source>
        <translation>Jedes davon einmal nennen, in beliebiger Reihenfolge: %1.</translation>
    </message>
    <message>
        <source>One d20 and the tables</source>
        <translation>Ein d20 und die Tabellen</translation>
    </message>
    <message>
        <source>A die for every attacker</source>
        <translation>Ein Würfel je Angreifer</translation>
    </message>
    <message>
        <source>As on the map</source>
        <translation>Wie auf der Karte</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Offenes Gelände</translation>
    </message>
    <message>
        <source>Damage in</source>
        <translation>Schaden in</translation>
    </message>
    <message>
        <source>Average hit points</source>
        <translation>Mittlere Trefferpunkte</translation>
    </message>
    <message>
        <source>Rolled hit points</source>
        <translation>Gewürfelte Trefferpunkte</translation>
    </message>
    <message>
        <source>Modifiers and morale</source>
        <translation>Modifikatoren und Moral</translation>
    </message>
    <message>
        <source>Move cost (0 bars the way)</source>
        <translation>Bewegungskosten (0 sperrt den Weg)</translation>
    </message>
    <message>
        <source>the saves of %1</source>
        <translation>die Rettungswürfe von %1</translation>
    </message>
    <message>
        <source>Figures that must save</source>
        <translation>Figuren mit Rettungswurf</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Mindestwurf</translation>
    </message>
    <message>
        <source>Figures that save</source>
        <translation>Gerettete Figuren</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Breaches</source>
        <translation>Bresche</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Hand weapons</source>
        <translation>Handwaffen</translation>
    </message>
    <message>
        <source>A ram, or giants</source>
        <translation>Rammbock oder Riesen</translation>
    </message>
    <message>
        <source>Hurled stones</source>
        <translation>Wurfsteine</translation>
    </message>
    <message>
        <source>%1: more than 1″ from the target.</source>
        <translation>%1: mehr als 1″ vom Ziel entfernt.</translation>
    </message>
    <message>
        <source>A routine has at most %1 attacks.</source>
        <translation>Eine Angriffsfolge hat höchstens %1 Angriffe.</translation>
    </message>
    <message>
        <source>Give one figure for each of the %1 attacks under Damage.</source>
        <translation>Für jeden der %1 Angriffe unter „Schaden“ einen Wert angeben.</translation>
    </message>
    <message>
        <source>A shield is part of it</source>
        <translation>Einschließlich Schild</translation>
    </message>
    <message>
        <source>For its ratings</source>
        <translation>Für die Wertungen</translation>
    </message>
    <message>
        <source>EHD in its source</source>
        <translation>EHD laut Quelle</translation>
    </message>
    <message>
        <source>Monstermark in its source</source>
        <translation>Monstermark laut Quelle</translation>
    </message>
    <message>
        <source>Monstermark factor</source>
        <translation>Monstermark-Faktor</translation>
    </message>
    <message>
        <source>by its abilities</source>
        <translation>nach Fähigkeiten</translation>
    </message>
    <message>
        <source>Mean damage for that</source>
        <translation>Mittlerer Schaden dafür</translation>
    </message>
    <message>
        <source>of all its attacks</source>
        <translation>aller Angriffe</translation>
    </message>
    <message>
        <source>Fights as</source>
        <translation>Kämpft als</translation>
    </message>
    <message>
        <source>A monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>A man-at-arms</source>
        <translation>Waffenknecht</translation>
    </message>
    <message>
        <source>A fighter</source>
        <translation>Kämpfer</translation>
    </message>
    <message>
        <source>One for each attack, like 1d4+4/1d4+4/2d6</source>
        <translation>Einer je Angriff, etwa 1d4+4/1d4+4/2d6</translation>
    </message>
    <message>
        <source>Against large</source>
        <translation>Gegen Große</translation>
    </message>
    <message>
        <source>Attacks a round</source>
        <translation>Angriffe je Runde</translation>
    </message>
    <message numerus="yes">
        <source>It must be from 1 to %1 times the %n attack(s) under Damage.</source>
        <translation>
            <numerusform>Erlaubt ist das 1- bis %1-Fache von %n Angriff unter „Schaden“.</numerusform>
            <numerusform>Erlaubt ist das 1- bis %1-Fache der %n Angriffe unter „Schaden“.</numerusform>
        </translation>
    </message>
    <message>
        <source>like Poison, Regeneration (3)</source>
        <translation>z. B. Poison, Regeneration (3)</translation>
    </message>
    <message>
        <source>Melee bonus</source>
        <translation>Nahkampfbonus</translation>
    </message>
    <message>
        <source>Weapon length (in)</source>
        <translation>Waffenlänge (Zoll)</translation>
    </message>
    <message>
        <source>Speed factor</source>
        <translation>Tempofaktor</translation>
    </message>
    <message>
        <source>Missile damage</source>
        <translation>Fernkampfschaden</translation>
    </message>
    <message>
        <source>Shots a round</source>
        <translation>Schüsse je Runde</translation>
    </message>
    <message>
        <source>Regenerates (hp)</source>
        <translation>Regeneriert (TP)</translation>
    </message>
    <message>
        <source>Size, in men</source>
        <translation>Größe, in Mann</translation>
    </message>
    <message>
        <source>Counts as large</source>
        <translation>Gilt als groß</translation>
    </message>
    <message>
        <source>uses not counted</source>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>Add a spell</source>
        <translation>Zauber hinzufügen</translation>
    </message>
    <message>
        <source>Leader %1: %2</source>
        <translation>Anführer %1: %2</translation>
    </message>
    <message>
        <source>Remove this leader</source>
        <translation>Diesen Anführer entfernen</translation>
    </message>
    <message>
        <source>Add a leader or hero</source>
        <translation>Anführer oder Helden hinzufügen</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>For a party of heroes, add each of them and then set Rank and file to 0</source>
        <translation>Für eine Heldengruppe jeden einzeln hinzufügen und dann „Mannschaft“ auf 0 setzen</translation>
    </message>
    <message>
        <source>Shots left each</source>
        <translation>Schüsse je Figur</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Durchquert</translation>
    </message>
    <message>
        <source>Spells and breaths</source>
        <translation>Zauber und Odem</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Turns over</source>
        <translation>Wird umgedreht</translation>
    </message>
    <message>
        <source>about %1 of damage</source>
        <translation>etwa %1 Schaden</translation>
    </message>
    <message>
        <source>%1 (%2 large)</source>
        <translation>%1 (%2 gegen Große)</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Victor</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>%1, die %2 of %3</source>
        <translation>%1, Würfel %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) count</source>
        <translation>
            <numerusform>%n Figur zählt</numerusform>
            <numerusform>%n Figuren zählen</numerusform>
        </translation>
    </message>
    <message>
        <source>One hit on · two on</source>
        <translation>Ein Treffer ab · zwei ab</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Bricht</translation>
    </message>
    <message>
        <source>it has no brigadier</source>
        <translation>kein Brigadier vorhanden</translation>
    </message>
    <message>
        <source>%1 is wounded</source>
        <translation>%1 ist verwundet</translation>
    </message>
    <message>
        <source>%1 is %2 away</source>
        <translation>%1 ist %2 entfernt</translation>
    </message>
    <message>
        <source>%1 is with %2</source>
        <translation>%1 ist bei %2</translation>
    </message>
    <message>
        <source>The share of figures left is the share of heads left. Casualties that were never rallied are lost.</source>
        <translation>Der Anteil übriger Figuren ist der Anteil übriger Köpfe. Nie gesammelte Ausfälle sind verloren.</translation>
    </message>
    <message>
        <source>Hearts of Tin</source>
        <translation>Hearts of Tin</translation>
    </message>
    <message>
        <source>Horse and musket on hexes. Give your orders, and then see what the dice make of them.</source>
        <translation>Pferd und Muskete auf Hexfeldern. Befehle geben und sehen, was die Würfel daraus machen.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Roll to move</source>
        <translation>Bewegung würfeln</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Morale and leaders</source>
        <translation>Moral und Anführer</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>Replace leaders</source>
        <translation>Anführer ersetzen</translation>
    </message>
    <message>
        <source>Order of play</source>
        <translation>Zugreihenfolge</translation>
    </message>
    <message>
        <source>The higher roll always goes first</source>
        <translation>Der höhere Wurf beginnt immer</translation>
    </message>
    <message>
        <source>The third and fourth ranks count half in melee</source>
        <translation>Drittes und viertes Glied zählen im Nahkampf halb</translation>
    </message>
    <message>
        <source>Play on hexes</source>
        <translation>Auf Hexfeldern spielen</translation>
    </message>
    <message>
        <source>A hex on the table (″)</source>
        <translation>Hexfeld auf dem Tisch (″)</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Pferd und Muskete</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n figure(s)</source>
        <translation>
            <numerusform>%1 von %n Figur</numerusform>
            <numerusform>%1 von %n Figuren</numerusform>
        </translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>Reichweite %1</translation>
    </message>
    <message>
        <source>%1 to rally</source>
        <translation>%1 zu sammeln</translation>
    </message>
    <message>
        <source>Out of command: %1</source>
        <translation>Ohne Führung: %1</translation>
    </message>
    <message>
        <source>%1 without orders</source>
        <translation>%1 ohne Befehl</translation>
    </message>
    <message>
        <source>%1 yet to act</source>
        <translation>Noch am Zug: %1</translation>
    </message>
    <message>
        <source>%1 to replace</source>
        <translation>%1 zu ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es)</source>
        <translation>
            <numerusform>%n Hexfeld</numerusform>
            <numerusform>%n Hexfelder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hexes</source>
        <translation>%1 Hexfelder</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexfelder</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Bleibt stehen</translation>
    </message>
    <message>
        <source>A die fewer</source>
        <translation>Ein Würfel weniger</translation>
    </message>
    <message>
        <source>the obedience of %1</source>
        <translation>den Gehorsam von %1</translation>
    </message>
    <message>
        <source>the move of %1</source>
        <translation>die Bewegung von %1</translation>
    </message>
    <message>
        <source>Its order: %1.</source>
        <translation>Befehl: %1.</translation>
    </message>
    <message>
        <source>%1 is out of command, as %2, and rolls a d6 for the brigade.</source>
        <translation>%1 ist ohne Führung (%2) und würfelt einen d6 für die Brigade.</translation>
    </message>
    <message>
        <source>It is out of command, as %1, and first rolls a d6.</source>
        <translation>Die Einheit ist ohne Führung (%1) und würfelt zuerst einen d6.</translation>
    </message>
    <message>
        <source>%1: has no order to move.</source>
        <translation>%1: kein Marschbefehl.</translation>
    </message>
    <message>
        <source>%1: has rolled already.</source>
        <translation>%1: schon gewürfelt.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>All who are in this melee strike at once.</source>
        <translation>Alle in diesem Nahkampf schlagen zugleich zu.</translation>
    </message>
    <message>
        <source>%1 strikes</source>
        <translation>Ziel für %1</translation>
    </message>
    <message>
        <source>%1 is not next to %2.</source>
        <translation>%1: nicht neben %2.</translation>
    </message>
    <message>
        <source>Bonus for %1</source>
        <translation>Bonus für %1</translation>
    </message>
    <message>
        <source>Nobody there is fit to fight.</source>
        <translation>Dort ist niemand kampffähig.</translation>
    </message>
    <message>
        <source>the flight of %1</source>
        <translation>die Flucht von %1</translation>
    </message>
    <message>
        <source>the risk to %1</source>
        <translation>das Risiko für %1</translation>
    </message>
    <message>
        <source>Broken, and running</source>
        <translation>Gebrochen und auf der Flucht</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>flieht</translation>
    </message>
    <message>
        <source>Leaders at risk</source>
        <translation>Gefährdete Anführer</translation>
    </message>
    <message>
        <source>Each is wounded</source>
        <translation>Jeder wird verwundet</translation>
    </message>
    <message>
        <source>on a 6</source>
        <translation>bei einer 6</translation>
    </message>
    <message>
        <source>at risk</source>
        <translation>gefährdet</translation>
    </message>
    <message>
        <source>Then face</source>
        <translation>Dann ausrichten</translation>
    </message>
    <message>
        <source>The enemy, if it can</source>
        <translation>Zum Feind, wenn möglich</translation>
    </message>
    <message>
        <source>As it does</source>
        <translation>Wie bisher</translation>
    </message>
    <message>
        <source>Half left</source>
        <translation>Halb links</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Halb rechts</translation>
    </message>
    <message>
        <source>Back left</source>
        <translation>Hinten links</translation>
    </message>
    <message>
        <source>Back right</source>
        <translation>Hinten rechts</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Kehrt</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Hier bleiben</translation>
    </message>
    <message>
        <source>It may move %1. Click a lit place, or drag it.</source>
        <translation>Die Einheit darf %1 ziehen. Ein helles Feld anklicken oder sie dorthin ziehen.</translation>
    </message>
    <message>
        <source>It cannot leave its hex, but may turn.</source>
        <translation>Die Einheit kann ihr Hexfeld nicht verlassen, darf sich aber drehen.</translation>
    </message>
    <message>
        <source>%1 cannot get there with %2.</source>
        <translation>%1: zu weit, erlaubt nur %2.</translation>
    </message>
    <message>
        <source>Stay here, and turn</source>
        <translation>Hier bleiben und drehen</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>March by road</source>
        <translation>Straßenmarsch</translation>
    </message>
    <message>
        <source>Form line</source>
        <translation>Linie bilden</translation>
    </message>
    <message>
        <source>Form column</source>
        <translation>Kolonne bilden</translation>
    </message>
    <message>
        <source>Form square</source>
        <translation>Karree bilden</translation>
    </message>
    <message>
        <source>Limber</source>
        <translation>Aufprotzen</translation>
    </message>
    <message>
        <source>Dismount</source>
        <translation>Absitzen</translation>
    </message>
    <message>
        <source>Unlimber</source>
        <translation>Abprotzen</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Aufsitzen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Give the orders</source>
        <translation>Befehle geben</translation>
    </message>
    <message>
        <source>Orders come before the dice. A change of formation takes 3 off the roll, and the rest is a move.</source>
        <translation>Erst die Befehle, dann die Würfel. Ein Formationswechsel kostet 3 vom Wurf, der Rest ist Bewegung.</translation>
    </message>
    <message>
        <source>−3 flank</source>
        <translation>−3 Flanke</translation>
    </message>
    <message>
        <source>−3 friends</source>
        <translation>−3 Verbündete</translation>
    </message>
    <message>
        <source>−%1 crossing</source>
        <translation>−%1 Übergang</translation>
    </message>
    <message>
        <source>−%1 woods</source>
        <translation>−%1 Wald</translation>
    </message>
    <message>
        <source>off the road</source>
        <translation>abseits der Straße</translation>
    </message>
    <message>
        <source>the edge of the table</source>
        <translation>der Tischrand</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>der Feind</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>First to move: {side}.</source>
        <translation>Zuerst am Zug: {side}.</translation>
    </message>
    <message>
        <source>{unit}: ordered to {order}.</source>
        <translation>{unit}: Befehl „{order}“.</translation>
    </message>
    <message>
        <source>stand</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>march by road</source>
        <translation>Straßenmarsch</translation>
    </message>
    <message>
        <source>rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>deploy</source>
        <translation>Aufmarschieren</translation>
    </message>
    <message>
        <source>form column</source>
        <translation>Kolonne bilden</translation>
    </message>
    <message>
        <source>form square</source>
        <translation>Karree bilden</translation>
    </message>
    <message>
        <source>skirmish</source>
        <translation>Plänkeln</translation>
    </message>
    <message>
        <source>limber</source>
        <translation>Aufprotzen</translation>
    </message>
    <message>
        <source>dismount</source>
        <translation>Absitzen</translation>
    </message>
    <message>
        <source>Starting next to the enemy</source>
        <translation>Start neben dem Feind</translation>
    </message>
    <message>
        <source>Changing formation</source>
        <translation>Formationswechsel</translation>
    </message>
    <message>
        <source>{unit}: out of command, {roll}: no move.</source>
        <translation>{unit}: ohne Führung, {roll}: keine Bewegung.</translation>
    </message>
    <message>
        <source>{unit}: out of command, {roll}: a die fewer.</source>
        <translation>{unit}: ohne Führung, {roll}: ein Würfel weniger.</translation>
    </message>
    <message>
        <source>{unit}: out of command, {roll}: the order is obeyed.</source>
        <translation>{unit}: ohne Führung, {roll}: Der Befehl wird befolgt.</translation>
    </message>
    <message>
        <source>{unit}: does not move.</source>
        <translation>{unit}: keine Bewegung.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: may move %n hex(es) ({terms}).</source>
        <translation>
            <numerusform>{unit}: %n Hexfeld Bewegung erlaubt ({terms}).</numerusform>
            <numerusform>{unit}: %n Hexfelder Bewegung erlaubt ({terms}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: may move %n hex(es).</source>
        <translation>
            <numerusform>{unit}: %n Hexfeld Bewegung erlaubt.</numerusform>
            <numerusform>{unit}: %n Hexfelder Bewegung erlaubt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: moved %n hex(es), at a cost of {cost}.</source>
        <translation>
            <numerusform>{unit}: %n Hexfeld bewegt, Kosten {cost}.</numerusform>
            <numerusform>{unit}: %n Hexfelder bewegt, Kosten {cost}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: stays in its hex.</source>
        <translation>{unit}: im Hexfeld geblieben.</translation>
    </message>
    <message>
        <source>Comes back on</source>
        <translation>Kehrt zurück ab</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>Militia</source>
        <translation>Miliz</translation>
    </message>
    <message>
        <source>{unit}: {back} of {casualties} rallied, needing {need} ({terms}).</source>
        <translation>{unit}: {back} von {casualties} gesammelt, Mindestwurf {need} ({terms}).</translation>
    </message>
    <message>
        <source>Over half range</source>
        <translation>Über halbe Reichweite</translation>
    </message>
    <message>
        <source>Against cover</source>
        <translation>Gegen Deckung</translation>
    </message>
    <message>
        <source>At cavalry</source>
        <translation>Auf Kavallerie</translation>
    </message>
    <message>
        <source>At skirmishers</source>
        <translation>Auf Plänkler</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Im Sturmangriff</translation>
    </message>
    <message>
        <source>Against a square</source>
        <translation>Gegen ein Karree</translation>
    </message>
    <message>
        <source>To its flank or rear</source>
        <translation>Zur Flanke oder nach hinten</translation>
    </message>
    <message>
        <source>{unit} → {target}: rolled {rolls}: {hits}.</source>
        <translation>{unit} → {target}: Wurf {rolls}: {hits}.</translation>
    </message>
    <message>
        <source>{unit} → {target}: rolled {rolls} ({terms}): {hits}.</source>
        <translation>{unit} → {target}: Wurf {rolls} ({terms}): {hits}.</translation>
    </message>
    <message>
        <source>Melee: {unit}.</source>
        <translation>Nahkampf: {unit}.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: runs %n hex(es).</source>
        <translation>
            <numerusform>{unit}: %n Hexfeld weit geflohen.</numerusform>
            <numerusform>{unit}: %n Hexfelder weit geflohen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: {roll} for risk, and is hit.</source>
        <translation>{unit}: Risikowurf {roll}, getroffen.</translation>
    </message>
    <message>
        <source>{unit}: {roll} for risk, and is safe.</source>
        <translation>{unit}: Risikowurf {roll}, unversehrt.</translation>
    </message>
    <message>
        <source>{unit}: a successor takes over.</source>
        <translation>{unit}: Ein Nachfolger übernimmt.</translation>
    </message>
    <message>
        <source>{unit}: pursues with a roll of {roll}, and catches {target}.</source>
        <translation>{unit}: Verfolgung mit Wurf {roll}, {target} eingeholt.</translation>
    </message>
    <message>
        <source>{unit}: pursues with a roll of {roll}, but does not catch {target}.</source>
        <translation>{unit}: Verfolgung mit Wurf {roll}, {target} nicht eingeholt.</translation>
    </message>
    <message>
        <source>{unit}: in pursuit!</source>
        <translation>{unit}: Verfolgung aufgenommen!</translation>
    </message>
    <message>
        <source>{unit}: holds its ground.</source>
        <translation>{unit}: Stellung gehalten.</translation>
    </message>
    <message>
        <source>A box is a figure. Past the black bar, the unit is broken.</source>
        <translation>Ein Kästchen ist eine Figur. Hinter dem schwarzen Balken ist die Einheit gebrochen.</translation>
    </message>
    <message>
        <source>A hex is 4 figures wide, is full at 8, and holds at most 16.</source>
        <translation>Ein Hexfeld ist 4 Figuren breit, mit 8 voll und fasst höchstens 16.</translation>
    </message>
    <message>
        <source>Formed infantry fight in 4 ranks, of which the last two count half; cavalry in 2, and skirmishers in 1.</source>
        <translation>Geschlossene Infanterie kämpft in 4 Gliedern, von denen die letzten zwei halb zählen; Kavallerie in 2, Plänkler in 1.</translation>
    </message>
    <message>
        <source>Formed infantry fight in 4 ranks, cavalry in 2, and skirmishers in 1.</source>
        <translation>Geschlossene Infanterie kämpft in 4 Gliedern, Kavallerie in 2, Plänkler in 1.</translation>
    </message>
    <message>
        <source>Roll for initiative. The first side orders and moves, and then the second. The second side shoots, and then the first. Morale, melee, morale, pursuit. Leaders hit in an earlier turn are replaced.</source>
        <translation>Initiative würfeln. Die erste Partei befiehlt und zieht, dann die zweite. Die zweite Partei schießt, dann die erste. Moral, Nahkampf, Moral, Verfolgung. In einem früheren Zug getroffene Anführer werden ersetzt.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Take 3 off the roll for each of: starting next to the enemy; changing formation; moving to a flank or rear, or turning; passing through friends; crossing a ford or wall. Woods cost foot double, and bar horse and guns.</source>
        <translation>Je 3 vom Wurf abziehen für: Start neben dem Feind; Formationswechsel; Bewegung zur Flanke oder nach hinten oder Drehen; Durchqueren von Verbündeten; Überqueren von Furt oder Mauer. Wald kostet Fußvolk das Doppelte und sperrt Reiterei und Geschütze.</translation>
    </message>
    <message>
        <source>Infantry and artillery</source>
        <translation>Infanterie und Artillerie</translation>
    </message>
    <message>
        <source>Cavalry and leaders</source>
        <translation>Kavallerie und Anführer</translation>
    </message>
    <message>
        <source>A column on a road</source>
        <translation>Kolonne auf einer Straße</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>A unit whose brigadier is over %1 away, wounded or with another unit rolls a d6. So does a brigadier, for all his units, when that is so of the general at %2.</source>
        <translation>Eine Einheit, deren Brigadier über %1 entfernt, verwundet oder bei einer anderen Einheit ist, würfelt einen d6. Ebenso ein Brigadier für alle seine Einheiten, wenn das für den General gilt (Grenze: %2).</translation>
    </message>
    <message>
        <source>Obeys</source>
        <translation>Gehorcht</translation>
    </message>
    <message>
        <source>A modified 4 or 5 is one hit, and 6 or more is two. A hit removes a figure. Half a die’s figures earn a die.</source>
        <translation>Eine modifizierte 4 oder 5 ist ein Treffer, ab 6 sind es zwei. Ein Treffer entfernt eine Figur. Schon die halbe Figurenzahl für einen Würfel bringt einen Würfel.</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>A die for 4 infantry or 2 gunners, in 2 ranks, into the 120° ahead. Not in a continuing melee.</source>
        <translation>Ein Würfel je 4 Infanteristen oder 2 Kanoniere, in 2 Gliedern, in die 120° nach vorn. Nicht in einem andauernden Nahkampf.</translation>
    </message>
    <message>
        <source>Musket</source>
        <translation>Muskete</translation>
    </message>
    <message>
        <source>Rifle</source>
        <translation>Büchse</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>At cover, skirmishers or cavalry</source>
        <translation>Auf Deckung, Plänkler oder Kavallerie</translation>
    </message>
    <message>
        <source>A die for 4 infantry, 4 gunners or 2 cavalry. Both sides strike at once. %1</source>
        <translation>Ein Würfel je 4 Infanteristen, 4 Kanoniere oder 2 Reiter. Beide Parteien schlagen zugleich zu. %1</translation>
    </message>
    <message>
        <source>Charging without having fired</source>
        <translation>Sturmangriff, ohne gefeuert zu haben</translation>
    </message>
    <message>
        <source>Cover, uphill, or horse at a square</source>
        <translation>Deckung, bergauf oder Reiterei gegen Karree</translation>
    </message>
    <message>
        <source>To its own flank or rear</source>
        <translation>Zur eigenen Flanke oder nach hinten</translation>
    </message>
    <message>
        <source>A unit that has lost more than half is broken, and runs 1d6 hexes. Its foes may pursue with a movement roll, and fight again.</source>
        <translation>Eine Einheit, die mehr als die Hälfte verloren hat, ist gebrochen und flieht 1d6 Hexfelder. Ihre Gegner dürfen mit einem Bewegungswurf verfolgen und erneut kämpfen.</translation>
    </message>
    <message>
        <source>In place of a move, and not next to the enemy. A d6 for each casualty brings it back on 5 or more, or loses it for good. A unit that is still broken leaves the field.</source>
        <translation>Statt einer Bewegung und nicht neben dem Feind. Ein d6 je Ausfall: Ab 5 kehrt er zurück, sonst ist er endgültig verloren. Eine Einheit, die gebrochen bleibt, verlässt das Feld.</translation>
    </message>
    <message>
        <source>One within %1 of friends who took losses, or with a unit in melee, is wounded on a 6.</source>
        <translation>Wer höchstens %1 von Verbündeten mit Verlusten entfernt oder bei einer Einheit im Nahkampf ist, wird bei einer 6 verwundet.</translation>
    </message>
    <message>
        <source>After Hearts of Tin by Ross Mac (2011), with Sandtable’s rulings where it is silent.</source>
        <translation>Nach Hearts of Tin von Ross Mac (2011), mit Auslegungen von Sandtable, wo es schweigt.</translation>
    </message>
    <message>
        <source>Hits by a die</source>
        <translation>Treffer je Würfel</translation>
    </message>
    <message>
        <source>Roll across, modifier down</source>
        <translation>Spalten: Wurf, Zeilen: Modifikator</translation>
    </message>
    <message>
        <source>the pursuit by %1</source>
        <translation>die Verfolgung durch %1</translation>
    </message>
    <message>
        <source>Hold its ground</source>
        <translation>Stellung halten</translation>
    </message>
    <message>
        <source>Let them go</source>
        <translation>Ziehen lassen</translation>
    </message>
    <message>
        <source>Pursue</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>No roll would catch %1.</source>
        <translation>Kein Wurf würde %1 einholen.</translation>
    </message>
    <message>
        <source>Catches them</source>
        <translation>Holt sie ein</translation>
    </message>
    <message>
        <source>the rally of %1</source>
        <translation>das Sammeln von %1</translation>
    </message>
    <message>
        <source>Figures back</source>
        <translation>Figuren zurück</translation>
    </message>
    <message>
        <source>Stays on the field</source>
        <translation>Bleibt auf dem Feld</translation>
    </message>
    <message>
        <source>A d6 for each casualty. Those who do not come back are lost for good.</source>
        <translation>Ein d6 je Ausfall. Wer nicht zurückkehrt, ist endgültig verloren.</translation>
    </message>
    <message>
        <source>%1: next to the enemy.</source>
        <translation>%1: neben dem Feind.</translation>
    </message>
    <message>
        <source>%1: a rally is in place of a move.</source>
        <translation>%1: Sammeln ersetzt die Bewegung.</translation>
    </message>
    <message>
        <source>%1 yd</source>
        <translation>%1 yd</translation>
    </message>
    <message>
        <source>A hex is</source>
        <translation>Ein Hexfeld misst</translation>
    </message>
    <message>
        <source>A turn is</source>
        <translation>Ein Zug dauert</translation>
    </message>
    <message>
        <source>Another scale</source>
        <translation>Anderer Maßstab</translation>
    </message>
    <message>
        <source>A hex</source>
        <translation>Ein Hexfeld</translation>
    </message>
    <message>
        <source>Infantry at best</source>
        <translation>Infanterie höchstens</translation>
    </message>
    <message>
        <source>Men in a full hex</source>
        <translation>Mann im vollen Hexfeld</translation>
    </message>
    <message>
        <source>Men in a deep mass</source>
        <translation>Mann in tiefer Masse</translation>
    </message>
    <message>
        <source>in a continuing melee</source>
        <translation>in einem andauernden Nahkampf</translation>
    </message>
    <message>
        <source>a leader is no target</source>
        <translation>ein Anführer ist kein Ziel</translation>
    </message>
    <message>
        <source>outside its arc of fire</source>
        <translation>außerhalb des Schussfelds</translation>
    </message>
    <message>
        <source>other troops are in the way</source>
        <translation>andere Truppen sind im Weg</translation>
    </message>
    <message>
        <source>Target in cover</source>
        <translation>Ziel in Deckung</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>If it fires, it loses its +1 for charging.</source>
        <translation>Feuert die Einheit, verliert sie ihr +1 für den Sturmangriff.</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Gattung</translation>
    </message>
    <message>
        <source>Brigade</source>
        <translation>Brigade</translation>
    </message>
    <message>
        <source>Any name that it shares with its brigadier</source>
        <translation>Ein beliebiger Name, derselbe wie beim Brigadier</translation>
    </message>
    <message>
        <source>Shoots with</source>
        <translation>Schießt mit</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Brigadier</source>
        <translation>Brigadier</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Regulär</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolonne</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Karree</translation>
    </message>
    <message>
        <source>Skirmishing</source>
        <translation>Plänkelnd</translation>
    </message>
    <message>
        <source>Limbered</source>
        <translation>Aufgeprotzt</translation>
    </message>
    <message>
        <source>Dismounted</source>
        <translation>Abgesessen</translation>
    </message>
    <message>
        <source>Unlimbered</source>
        <translation>Abgeprotzt</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Gebrochen</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Verwundet</translation>
    </message>
    <message>
        <source>the initiative of %1</source>
        <translation>die Initiative von %1</translation>
    </message>
    <message>
        <source>A d6 for each side. A tie keeps the last order of play.</source>
        <translation>Ein d6 je Partei. Bei Gleichstand bleibt die letzte Reihenfolge.</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1 zuerst</translation>
    </message>
    <message>
        <source>%1 rolled higher, and chooses.</source>
        <translation>Höherer Wurf und damit die Wahl: %1.</translation>
    </message>
    <message>
        <source>The side that moves second shoots first.</source>
        <translation>Wer als Zweiter zieht, schießt zuerst.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>A successor takes over from each leader who was hit in an earlier turn: %1.</source>
        <translation>Für jeden in einem früheren Zug getroffenen Anführer übernimmt ein Nachfolger: %1.</translation>
    </message>
    <message>
        <source>%1: no line of sight (%2).</source>
        <translation>%1: keine Sichtlinie (%2).</translation>
    </message>
    <message>
        <source>The battle is over. Another round reopens it.</source>
        <translation>Die Schlacht ist vorbei. Eine weitere Runde nimmt sie wieder auf.</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Weiter an %1</translation>
    </message>
    <message>
        <source>On to: %1</source>
        <translation>Weiter zu: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) yet to act.</source>
        <translation>
            <numerusform>%n Einheit hat noch nicht gehandelt.</numerusform>
            <numerusform>%n Einheiten haben noch nicht gehandelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Units destroyed or fled</source>
        <translation>Vernichtete oder geflohene Einheiten</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>overlaps another unit</source>
        <translation>überlappt eine andere Einheit</translation>
    </message>
    <message>
        <source>%1 figures in the hex, of at most %2</source>
        <translation>%1 von höchstens %2 Figuren im Hexfeld</translation>
    </message>
    <message>
        <source>%1 of %2 men</source>
        <translation>%1 von %2 Mann</translation>
    </message>
    <message>
        <source>tight: %1 men, over %2</source>
        <translation>gedrängt: %1 Mann, mehr als %2</translation>
    </message>
    <message>
        <source>crowded: %1 men, over the most of %2</source>
        <translation>überfüllt: %1 Mann, erlaubt sind %2</translation>
    </message>
    <message>
        <source>Units cannot overlap.</source>
        <translation>Einheiten dürfen sich nicht überlappen.</translation>
    </message>
    <message>
        <source>Too crowded: %1 figures, and a hex holds at most %2.</source>
        <translation>Zu voll: %1 Figuren, ein Hexfeld fasst höchstens %2.</translation>
    </message>
    <message>
        <source>Too crowded: %1 men, and a square inch holds at most %2.</source>
        <translation>Zu voll: %1 Mann, ein Quadratzoll fasst höchstens %2.</translation>
    </message>
    <message>
        <source>There is no rulebook “%1”. This version has: %2.</source>
        <translation>Es gibt kein Regelwerk „%1“. Diese Version kennt: %2.</translation>
    </message>
    <message>
        <source>There is no counter “%1” on the table.</source>
        <translation>Auf dem Tisch gibt es keinen Marker „%1“.</translation>
    </message>
    <message>
        <source>Several counters are called “%1”. Use one of: %2.</source>
        <translation>Mehrere Marker heißen „%1“. Einen davon angeben: %2.</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>At most %1 counters can attack together.</source>
        <translation>Höchstens %1 Marker können gemeinsam angreifen.</translation>
    </message>
    <message>
        <source>There is no enemy to attack.</source>
        <translation>Es gibt keinen Feind zum Angreifen.</translation>
    </message>
    <message>
        <source>A counter cannot attack itself.</source>
        <translation>Ein Marker kann sich nicht selbst angreifen.</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>ft</translation>
    </message>
    <message>
        <source>yd</source>
        <translation>yd</translation>
    </message>
    <message>
        <source>mi</source>
        <translation>mi</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>“%1” is not a distance. Write it with its unit, like 10 yd, 5 ft or 2 m.</source>
        <translation>„%1“ ist keine Entfernung. Mit Maßeinheit angeben, etwa 10 yd, 5 ft oder 2 m.</translation>
    </message>
    <message>
        <source>%1 is not between 1 ft and 10,000 miles.</source>
        <translation>%1 liegt nicht zwischen 1 ft und 10.000 Meilen.</translation>
    </message>
    <message>
        <source>%1 is not between 1 ft and 1 mile.</source>
        <translation>%1 liegt nicht zwischen 1 ft und 1 Meile.</translation>
    </message>
    <message>
        <source>Figures are finer than 1:10, so areas have their real size: 10 ft to a listed inch.</source>
        <translation>Das Figurenverhältnis ist feiner als 1:10, daher haben Flächen ihre echte Größe: 10 ft je Regelzoll.</translation>
    </message>
    <message>
        <source>An area is never smaller than its real size, 10 ft to a listed inch.</source>
        <translation>Eine Fläche ist nie kleiner als ihre echte Größe, 10 ft je Regelzoll.</translation>
    </message>
    <message>
        <source>Figures are 1:10 or coarser, so areas cover their listed inches on the table.</source>
        <translation>Das Figurenverhältnis ist 1:10 oder gröber, daher bedecken Flächen auf dem Tisch ihre Zoll laut Regeln.</translation>
    </message>
    <message>
        <source>round %1 (unlinked)</source>
        <translation>Runde %1 (entkoppelt)</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>1″ = %1</source>
        <translation>1″ = %1</translation>
    </message>
    <message>
        <source>figures 1:%1</source>
        <translation>Figuren 1:%1</translation>
    </message>
    <message>
        <source>indoors</source>
        <translation>drinnen</translation>
    </message>
    <message>
        <source>Figure ratio</source>
        <translation>Figurenverhältnis</translation>
    </message>
    <message>
        <source>“%1” is not a ratio such as 1:20.</source>
        <translation>„%1“ ist kein Verhältnis wie 1:20.</translation>
    </message>
    <message>
        <source>One inch is</source>
        <translation>Ein Zoll entspricht</translation>
    </message>
    <message>
        <source>Indoors</source>
        <translation>Drinnen</translation>
    </message>
    <message>
        <source>Time, range and stacking</source>
        <translation>Zeit, Reichweite und Stapel</translation>
    </message>
    <message>
        <source>Seconds a round</source>
        <translation>Sekunden je Runde</translation>
    </message>
    <message>
        <source>follows the ground</source>
        <translation>folgt dem Maßstab</translation>
    </message>
    <message>
        <source>A segment of casting is always 6 s</source>
        <translation>Ein Zaubersegment dauert immer 6 s</translation>
    </message>
    <message>
        <source>A listed inch of range, outdoors</source>
        <translation>Ein Regelzoll Reichweite, draußen</translation>
    </message>
    <message>
        <source>Men in a stack at 10 yd</source>
        <translation>Mann je Stapel bei 10 yd</translation>
    </message>
    <message>
        <source>Most in a tight stack</source>
        <translation>Gedrängt höchstens</translation>
    </message>
    <message>
        <source>A tight stack moves (%)</source>
        <translation>Bewegung gedrängt (%)</translation>
    </message>
    <message>
        <source>A %1″ area</source>
        <translation>%1″ Fläche</translation>
    </message>
    <message>
        <source>A %1″ range</source>
        <translation>%1″ Reichweite</translation>
    </message>
    <message>
        <source>Men in a stack</source>
        <translation>Mann je Stapel</translation>
    </message>
    <message>
        <source>Men in a tight stack</source>
        <translation>Mann je gedrängtem Stapel</translation>
    </message>
    <message>
        <source>Men along one inch</source>
        <translation>Mann je Zoll Front</translation>
    </message>
    <message>
        <source>A counter is at least 8 mm across.</source>
        <translation>Ein Marker ist mindestens 8 mm breit.</translation>
    </message>
    <message>
        <source>Counter size</source>
        <translation>Markergröße</translation>
    </message>
    <message>
        <source>Any size, like 5/8 in or 20 mm</source>
        <translation>Beliebige Größe, etwa 5/8 in oder 20 mm</translation>
    </message>
    <message>
        <source>Gutter (mm)</source>
        <translation>Abstand (mm)</translation>
    </message>
    <message>
        <source>At 0, neighbours share a cut</source>
        <translation>Bei 0 teilen sich Nachbarn einen Schnitt</translation>
    </message>
    <message>
        <source>Bleed (mm)</source>
        <translation>Beschnitt (mm)</translation>
    </message>
    <message>
        <source>Colour past the cut, so that a slip leaves no white</source>
        <translation>Farbe über den Schnitt hinaus, damit kein weißer Rand bleibt</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Schnittmarken</translation>
    </message>
    <message>
        <source>A counter of %1 mm is too large for the page, which has room for %2 mm.</source>
        <translation>Ein Marker von %1 mm ist zu groß für die Seite, auf die %2 mm passen.</translation>
    </message>
    <message>
        <source>This battle’s spells</source>
        <translation>Zauber dieser Schlacht</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Ruler (″)</source>
        <translation>Lineal (″)</translation>
    </message>
    <message>
        <source>Marked in ground distance. 0 for none</source>
        <translation>In Geländeentfernung beschriftet. 0 für keines</translation>
    </message>
    <message>
        <source>A ruler for each missile weapon</source>
        <translation>Ein Lineal je Fernwaffe</translation>
    </message>
    <message>
        <source>long edge</source>
        <translation>lange Kante</translation>
    </message>
    <message>
        <source>short edge</source>
        <translation>kurze Kante</translation>
    </message>
    <message>
        <source>The printer turns it</source>
        <translation>Der Drucker wendet</translation>
    </message>
    <message>
        <source>Fronts, then backs</source>
        <translation>Erst vorn, dann hinten</translation>
    </message>
    <message>
        <source>Fold and glue</source>
        <translation>Falten und kleben</translation>
    </message>
    <message>
        <source>Fronts only</source>
        <translation>Nur Vorderseiten</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Rückseiten</translation>
    </message>
    <message>
        <source>Flip on the</source>
        <translation>Wenden über</translation>
    </message>
    <message>
        <source>Long edge</source>
        <translation>Lange Kante</translation>
    </message>
    <message>
        <source>Short edge</source>
        <translation>Kurze Kante</translation>
    </message>
    <message>
        <source>Backs in reverse order</source>
        <translation>Rückseiten in umgekehrter Reihenfolge</translation>
    </message>
    <message>
        <source>The alignment page gives this number</source>
        <translation>Diese Zahl liefert die Justierseite</translation>
    </message>
    <message>
        <source>Backs right (mm)</source>
        <translation>Rückseiten nach rechts (mm)</translation>
    </message>
    <message>
        <source>Backs down (mm)</source>
        <translation>Rückseiten nach unten (mm)</translation>
    </message>
    <message>
        <source>Turn each sheet over on its %1, and put them back in the tray so that sheet %2 feeds first.</source>
        <translation>Jedes Blatt über die %1 wenden und so ins Fach zurücklegen, dass Blatt %2 zuerst eingezogen wird.</translation>
    </message>
    <message>
        <source>Print on both sides, flipped on the %1, at 100%.</source>
        <translation>Beidseitig drucken, über die %1 gewendet, mit 100&#xa0;%.</translation>
    </message>
    <message numerus="yes">
        <source>Print the first %n page(s), at 100%. %1 Then print the rest.</source>
        <translation>
            <numerusform>Zuerst %n Seite mit 100&#xa0;% drucken. %1 Dann den Rest drucken.</numerusform>
            <numerusform>Die ersten %n Seiten mit 100&#xa0;% drucken. %1 Dann den Rest drucken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on one side, at 100%. Cut out each strip, fold it along the dotted marks, glue it, and cut the counters apart.</source>
        <translation>Einseitig mit 100&#xa0;% drucken. Jeden Streifen ausschneiden, an den gepunkteten Marken falten, kleben und die Marker auseinanderschneiden.</translation>
    </message>
    <message>
        <source>Print on one side, at 100%.</source>
        <translation>Einseitig mit 100&#xa0;% drucken.</translation>
    </message>
    <message>
        <source>“%1” is not a paper. Write A4 or Letter, or a size like 200 x 250 mm or 8 x 10 in.</source>
        <translation>„%1“ ist kein Papierformat. Möglich ist A4, Letter oder eine Größe wie 200 x 250 mm oder 8 x 10 in.</translation>
    </message>
    <message>
        <source>Each side must be from 70 to 2000 mm.</source>
        <translation>Jede Seite muss 70 bis 2000 mm messen.</translation>
    </message>
    <message>
        <source>Give one figure from 0 to 500, or four: left, top, right and bottom.</source>
        <translation>Eine Zahl von 0 bis 500 angeben, oder vier: links, oben, rechts und unten.</translation>
    </message>
    <message>
        <source>“%1” is not a length. Write it like 1 in, 5/8 in or 20 mm.</source>
        <translation>„%1“ ist keine Länge. Schreibweise: 1 in, 5/8 in oder 20 mm.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4, Letter, or a size like 200 x 250 mm</source>
        <translation>A4, Letter oder eine Größe wie 200 x 250 mm</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Margins (mm)</source>
        <translation>Ränder (mm)</translation>
    </message>
    <message>
        <source>One figure, or left, top, right and bottom</source>
        <translation>Eine Zahl, oder links, oben, rechts und unten</translation>
    </message>
    <message>
        <source>The margins leave too little of the page.</source>
        <translation>Die Ränder lassen zu wenig von der Seite übrig.</translation>
    </message>
    <message>
        <source>That would be %1 pages, and the most is %2.</source>
        <translation>Das wären %1 Seiten, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Gedrängt</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Gestürmt</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Geflohen</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>That is over %1 counters. Print fewer copies, or a side at a time.</source>
        <translation>Das sind mehr als %1 Marker. Weniger Exemplare oder jede Partei einzeln drucken.</translation>
    </message>
    <message>
        <source>Copies of each</source>
        <translation>Exemplare je Marker</translation>
    </message>
    <message>
        <source>Blanks for each side</source>
        <translation>Leermarker je Partei</translation>
    </message>
    <message>
        <source>Sets of markers</source>
        <translation>Sätze Statusmarken</translation>
    </message>
    <message>
        <source>A set is tight, charged, routed and hidden</source>
        <translation>Ein Satz: gedrängt, gestürmt, geflohen und verborgen</translation>
    </message>
    <message>
        <source>With no copies, blanks or markers there is nothing to print.</source>
        <translation>Ohne Exemplare, Leermarker oder Statusmarken gibt es nichts zu drucken.</translation>
    </message>
    <message>
        <source>Fit to one page</source>
        <translation>Auf eine Seite einpassen</translation>
    </message>
    <message>
        <source>With counters</source>
        <translation>Mit Markern</translation>
    </message>
    <message>
        <source>Overlap (mm)</source>
        <translation>Überlappung (mm)</translation>
    </message>
    <message>
        <source>Index page</source>
        <translation>Übersichtsseite</translation>
    </message>
    <message>
        <source>All creatures</source>
        <translation>Alle Kreaturen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>With the rules on one page</source>
        <translation>Mit den Regeln auf einer Seite</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Die Karte</translation>
    </message>
    <message>
        <source>Templates and rulers</source>
        <translation>Schablonen und Lineale</translation>
    </message>
    <message>
        <source>Tables and rules</source>
        <translation>Tabellen und Regeln</translation>
    </message>
    <message>
        <source>Unit records</source>
        <translation>Einheitenbögen</translation>
    </message>
    <message>
        <source>After-action report</source>
        <translation>Gefechtsbericht</translation>
    </message>
    <message>
        <source>Stat blocks</source>
        <translation>Werteblöcke</translation>
    </message>
    <message>
        <source>Alignment page</source>
        <translation>Justierseite</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Tinte sparen</translation>
    </message>
    <message>
        <source>Cutting and margins</source>
        <translation>Schnitt und Ränder</translation>
    </message>
    <message>
        <source>This battle</source>
        <translation>Diese Schlacht</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>The whole campaign</source>
        <translation>Die ganze Kampagne</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>No counter is selected. Select some on the map, or print from the battle.</source>
        <translation>Kein Marker ausgewählt. Auf der Karte welche auswählen oder aus der Schlacht drucken.</translation>
    </message>
    <message>
        <source>The players may not see any of that. The Players tab sets what they know of each side.</source>
        <translation>Die Spieler dürfen nichts davon sehen. Der Reiter „Spieler“ legt fest, was sie über jede Partei wissen.</translation>
    </message>
    <message>
        <source>There are no counters there to print.</source>
        <translation>Dort gibt es keine Marker zu drucken.</translation>
    </message>
    <message>
        <source>It is not a Sandtable campaign: the archive holds no %1.</source>
        <translation>Das ist keine Sandtable-Kampagne: Im Archiv fehlt %1.</translation>
    </message>
    <message>
        <source>A campaign holds at most %1 MB of pictures, counting those that undo can bring back.</source>
        <translation>Eine Kampagne fasst höchstens %1 MB an Bildern, samt denen, die „Rückgängig“ zurückholen kann.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 MB.</source>
        <translation>Die Grenze von %1 MB ist überschritten.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>The campaign is over the limit of %1 MB, and could not be opened again.</source>
        <translation>Die Kampagne überschreitet die Grenze von %1 MB und ließe sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>%1, at byte %2.</source>
        <translation>%1, bei Byte %2.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is not a Sandtable campaign.</source>
        <translation>Das ist keine Sandtable-Kampagne.</translation>
    </message>
    <message>
        <source>It was saved by a newer Sandtable, in format %1; this one reads up to format %2. Update Sandtable to open it.</source>
        <translation>Die Datei stammt von einem neueren Sandtable und hat Format %1; dieses liest bis Format %2. Zum Öffnen Sandtable aktualisieren.</translation>
    </message>
    <message>
        <source>it has no version, or no battle to open.</source>
        <translation>Es fehlt die Version oder eine Schlacht zum Öffnen.</translation>
    </message>
    <message>
        <source>its list of battles does not match the battles in it.</source>
        <translation>Die Liste der Schlachten passt nicht zu den enthaltenen Schlachten.</translation>
    </message>
    <message>
        <source>“%1” looks like a date, which is what a spreadsheet makes of 1-1, 1/2 or 2-8. Format the column as text, and type it again.</source>
        <translation>„%1“ sieht aus wie ein Datum, wie es eine Tabellenkalkulation aus 1-1, 1/2 oder 2-8 macht. Die Spalte als Text formatieren und neu eingeben.</translation>
    </message>
    <message>
        <source>Name of a lone figure</source>
        <translation>Name einer Einzelfigur</translation>
    </message>
    <message>
        <source>Six-sided hit dice</source>
        <translation>Sechsseitige Trefferwürfel</translation>
    </message>
    <message>
        <source>Ascending AC, 19 − it</source>
        <translation>Aufsteigende RK, 19 − Wert</translation>
    </message>
    <message>
        <source>Ascending AC, 20 − it</source>
        <translation>Aufsteigende RK, 20 − Wert</translation>
    </message>
    <message>
        <source>Move in feet</source>
        <translation>Bewegung in Fuß</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Abilities, with a save’s bonus</source>
        <translation>Fähigkeiten, mit Rettungswurfbonus</translation>
    </message>
    <message>
        <source>Book of War: health</source>
        <translation>Book of War: Gesundheit</translation>
    </message>
    <message>
        <source>Book of War: armour</source>
        <translation>Book of War: Rüstung</translation>
    </message>
    <message>
        <source>Book of War: attack dice</source>
        <translation>Book of War: Angriffswürfel</translation>
    </message>
    <message>
        <source>Book of War: damage</source>
        <translation>Book of War: Schaden</translation>
    </message>
    <message>
        <source>Book of War: shooting dice</source>
        <translation>Book of War: Schusswürfel</translation>
    </message>
    <message>
        <source>Book of War: range</source>
        <translation>Book of War: Reichweite</translation>
    </message>
    <message>
        <source>Book of War: base in ¼″</source>
        <translation>Book of War: Base in ¼″</translation>
    </message>
    <message>
        <source>Book of War: alignment</source>
        <translation>Book of War: Gesinnung</translation>
    </message>
    <message>
        <source>Book of War: cost</source>
        <translation>Book of War: Kosten</translation>
    </message>
    <message>
        <source>Book of War: files</source>
        <translation>Book of War: Rotten</translation>
    </message>
    <message>
        <source>Hearts of Tin: arm</source>
        <translation>Hearts of Tin: Gattung</translation>
    </message>
    <message>
        <source>Hearts of Tin: brigade</source>
        <translation>Hearts of Tin: Brigade</translation>
    </message>
    <message>
        <source>Hearts of Tin: quality</source>
        <translation>Hearts of Tin: Qualität</translation>
    </message>
    <message>
        <source>Hearts of Tin: firearm</source>
        <translation>Hearts of Tin: Feuerwaffe</translation>
    </message>
    <message>
        <source>Hearts of Tin: formation</source>
        <translation>Hearts of Tin: Formation</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Exported details</source>
        <translation>Exportierte Details</translation>
    </message>
    <message>
        <source>With a column of EHD, the hit dice are taken for six-sided. Write 2 d8 for eight-sided ones.</source>
        <translation>Mit einer EHD-Spalte gelten die Trefferwürfel als sechsseitig. Für achtseitige 2 d8 schreiben.</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of figures.</source>
        <translation>„%1“ wird als Zahl der Figuren gelesen.</translation>
    </message>
    <message>
        <source>“%1” is taken for ascending armour class, so 12 is 7. Head it “AAC20” if 12 is 8, or “Descending AC”.</source>
        <translation>„%1“ wird als aufsteigende Rüstungsklasse gelesen, 12 ist also 7. Die Spalte „AAC20“ nennen, wenn 12 gleich 8 ist, oder „Descending AC“.</translation>
    </message>
    <message>
        <source>“%1” is taken for feet, so 120 is 12″. Head it “Move (in)” if it is inches.</source>
        <translation>„%1“ wird als Fuß gelesen, 120 ist also 12″. Die Spalte „Move (in)“ nennen, wenn Zoll gemeint sind.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>it is over the limit of %1 MB.</source>
        <translation>Die Grenze von %1 MB ist überschritten.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: another Sandtable is writing it.</source>
        <translation>%1 lässt sich nicht schreiben: Ein anderes Sandtable schreibt gerade hinein.</translation>
    </message>
    <message>
        <source>a record with an id of its own</source>
        <translation>ein Datensatz mit eigener ID</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a whole battle</source>
        <translation>eine ganze Schlacht</translation>
    </message>
    <message>
        <source>It is damaged: %1</source>
        <translation>Die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>a record whose picture is in the file</source>
        <translation>ein Datensatz mit Bild in der Datei</translation>
    </message>
    <message>
        <source>dice within the limits</source>
        <translation>eine Würfelangabe innerhalb der Grenzen</translation>
    </message>
    <message>
        <source>a whole number in quotation marks</source>
        <translation>eine ganze Zahl in Anführungszeichen</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1 should be %2.</source>
        <translation>%1 sollte %2 sein.</translation>
    </message>
    <message>
        <source>a word that this version knows</source>
        <translation>ein dieser Version bekanntes Wort</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a number in range</source>
        <translation>eine Zahl im erlaubten Bereich</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Heeresliste</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>No row has the headings “name” and “count”.</source>
        <translation>Keine Zeile hat die Überschriften „name“ und „count“.</translation>
    </message>
    <message>
        <source>No row has the heading “name” beside another such as “HD”.</source>
        <translation>Keine Zeile hat die Überschrift „name“ neben einer weiteren wie „HD“.</translation>
    </message>
    <message>
        <source>There are no rows below the headings.</source>
        <translation>Unter den Überschriften stehen keine Zeilen.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Row %1 has two columns for “%2”.</source>
        <translation>Zeile %1 hat zwei Spalten für „%2“.</translation>
    </message>
    <message>
        <source>These columns are left out: %1.</source>
        <translation>Diese Spalten werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>It is not Unicode, and is read as Windows-1252. Check any accented letters.</source>
        <translation>Die Datei ist nicht in Unicode und wird als Windows-1252 gelesen. Bitte Umlaute und Akzente prüfen.</translation>
    </message>
    <message>
        <source>“%1” is not in the bestiary and has no hit dice, so it is taken for “%2”.</source>
        <translation>„%1“ steht nicht im Bestiarium und hat keine Trefferwürfel, daher wird „%2“ angenommen.</translation>
    </message>
    <message>
        <source>“%1” is not in the bestiary and has no hit dice, so it is taken for ordinary men.</source>
        <translation>„%1“ steht nicht im Bestiarium und hat keine Trefferwürfel, daher werden gewöhnliche Menschen angenommen.</translation>
    </message>
    <message>
        <source>“%1” has other hit dice than in the bestiary, so its THAC0 follows from them.</source>
        <translation>„%1“ hat andere Trefferwürfel als im Bestiarium, daher richtet sich THAC0 nach ihnen.</translation>
    </message>
    <message>
        <source>It is not as Sandtable exported it. Empty the cell.</source>
        <translation>Der Inhalt weicht vom Export aus Sandtable ab. Die Zelle leeren.</translation>
    </message>
    <message>
        <source>Each of the figures stands for %1 heads.</source>
        <translation>Jede Figur steht für %1 Köpfe.</translation>
    </message>
    <message>
        <source>The count is of heads, with %1 to a figure. Head it “Figures” if it is of figures.</source>
        <translation>Gezählt werden Köpfe, %1 je Figur. Die Spalte „Figures“ nennen, wenn Figuren gemeint sind.</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>Die Zelle ist leer.</translation>
    </message>
    <message>
        <source>Give both x and y, or neither.</source>
        <translation>x und y zusammen angeben oder keines von beiden.</translation>
    </message>
    <message>
        <source>“%1” has no side, and was put on one called %2.</source>
        <translation>„%1“ hat keine Partei und wurde der Partei „%2“ zugeteilt.</translation>
    </message>
    <message>
        <source>An earlier row has the same name.</source>
        <translation>Eine frühere Zeile hat denselben Namen.</translation>
    </message>
    <message>
        <source>Row %1 has more cells than there are headings. Put quotation marks round a cell that holds the separator.</source>
        <translation>Zeile %1 hat mehr Zellen als Überschriften. Zellen, die das Trennzeichen enthalten, in Anführungszeichen setzen.</translation>
    </message>
    <message>
        <source>Row %1 is a total, and was left out.</source>
        <translation>Zeile %1 ist eine Summe und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Row %1, column “%2”</source>
        <translation>Zeile %1, Spalte „%2“</translation>
    </message>
    <message>
        <source>%1 does not model these abilities, which are kept for you to apply: %2.</source>
        <translation>%1 bildet diese Fähigkeiten nicht ab; sie bleiben erhalten, damit Sie sie selbst anwenden: %2.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program since you opened or saved it.</source>
        <translation>%1 wurde seit dem Öffnen oder Speichern von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>It is not text. Save it from the spreadsheet as “CSV UTF-8”.</source>
        <translation>Das ist kein Text. In der Tabellenkalkulation als „CSV UTF-8“ speichern.</translation>
    </message>
    <message>
        <source>It has more than %1 rows.</source>
        <translation>Die Tabelle hat mehr als %1 Zeilen.</translation>
    </message>
    <message>
        <source>Row %1 opens a quotation mark that is never closed.</source>
        <translation>Zeile %1 öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation>Die Tabelle hat mehr als %1 Spalten.</translation>
    </message>
    <message>
        <source>A point in “%1” does not have numbers for x and y.</source>
        <translation>Ein Punkt in „%1“ hat keine Zahlen für x und y.</translation>
    </message>
    <message>
        <source>A line in “%1” is not a list of points.</source>
        <translation>Eine Linie in „%1“ ist keine Liste von Punkten.</translation>
    </message>
    <message>
        <source>It is JSON, but not a Universal VTT map: it has no “resolution” with a “map_size”.</source>
        <translation>Das ist JSON, aber keine Universal-VTT-Karte: Es fehlt „resolution“ mit „map_size“.</translation>
    </message>
    <message>
        <source>Its “map_size” is empty.</source>
        <translation>„map_size“ ist leer.</translation>
    </message>
    <message>
        <source>It has neither a picture nor any wall.</source>
        <translation>Die Datei enthält weder ein Bild noch eine Mauer.</translation>
    </message>
    <message>
        <source>It is damaged: %1, at byte %2.</source>
        <translation>Die Datei ist beschädigt: %1, bei Byte %2.</translation>
    </message>
    <message>
        <source>There is not enough memory to pack the file.</source>
        <translation>Nicht genug Speicher, um die Datei zu packen.</translation>
    </message>
    <message>
        <source>It is cut short or damaged: the archive has no table of contents.</source>
        <translation>Die Datei ist unvollständig oder beschädigt: Das Archiv hat kein Inhaltsverzeichnis.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MB.</source>
        <translation>Entpackt überschreitet die Datei die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>It is damaged: its contents do not match their checksum.</source>
        <translation>Die Datei ist beschädigt: Der Inhalt passt nicht zur Prüfsumme.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Gefangen</translation>
    </message>
    <message>
        <source>Victory to %1 in round %2</source>
        <translation>Sieg für %1 in Runde %2</translation>
    </message>
    <message>
        <source>No victor after round %1</source>
        <translation>Kein Sieger nach Runde %1</translation>
    </message>
    <message>
        <source>%1 · strikes in round %2</source>
        <translation>%1 · wirkt in Runde %2</translation>
    </message>
    <message>
        <source>%1 · to round %2</source>
        <translation>%1 · bis Runde %2</translation>
    </message>
    <message>
        <source>Bestiary and Ratings</source>
        <translation>Bestiarium und Wertungen</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Search names and abilities</source>
        <translation>Namen und Fähigkeiten suchen</translation>
    </message>
    <message>
        <source>Which creatures</source>
        <translation>Welche Kreaturen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>A creature of your own, like the one that is shown</source>
        <translation>Eine eigene Kreatur nach dem Vorbild der gezeigten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deletes one of your own, or takes back your changes to a built-in one</source>
        <translation>Löscht eine eigene Kreatur oder nimmt Änderungen an einer mitgelieferten zurück</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copies the stat blocks of the selected creatures</source>
        <translation>Kopiert die Werteblöcke der ausgewählten Kreaturen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Method…</source>
        <translation>Methode…</translation>
    </message>
    <message>
        <source>Rate All</source>
        <translation>Alle bewerten</translation>
    </message>
    <message>
        <source>Those that differ from their source</source>
        <translation>Von der Quelle abweichende</translation>
    </message>
    <message>
        <source>Those with problems</source>
        <translation>Mit Problemen</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>Neue Kreatur</translation>
    </message>
    <message>
        <source>How Creatures Are Rated</source>
        <translation>So werden Kreaturen bewertet</translation>
    </message>
    <message>
        <source>The computer plays one unit (Shift+K)</source>
        <translation>Der Computer spielt eine Einheit (Umschalt+K)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The computer plays until it is your turn, or the round ends (K)</source>
        <translation>Der Computer spielt, bis Sie am Zug sind oder die Runde endet (K)</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <translation>Wer spielt %1</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>Der Computer spielt</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Wertungen</translation>
    </message>
    <message>
        <source>Equivalent hit dice</source>
        <translation>Äquivalente Trefferwürfel</translation>
    </message>
    <message>
        <source>Because %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>XP by that</source>
        <translation>EP danach</translation>
    </message>
    <message>
        <source>An even fight</source>
        <translation>Ausgeglichener Kampf</translation>
    </message>
    <message>
        <source>Fighters to one of it, by their level</source>
        <translation>Kämpfer je Kreatur, nach Stufe</translation>
    </message>
    <message>
        <source>There is already a creature called %1.</source>
        <translation>Es gibt schon eine Kreatur namens %1.</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>TW</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Mark</translation>
    </message>
    <message>
        <source>Equivalent hit dice, with the sampling error</source>
        <translation>Äquivalente Trefferwürfel, mit Stichprobenfehler</translation>
    </message>
    <message>
        <source>100 × EHD</source>
        <translation>100 × EHD</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>The balance in EHD</source>
        <translation>Kräfteverhältnis in EHD</translation>
    </message>
    <message>
        <source>Strength lost (%)</source>
        <translation>Verlorene Stärke (%)</translation>
    </message>
    <message>
        <source>%1: chance to survive</source>
        <translation>%1: Überlebenschance</translation>
    </message>
    <message>
        <source>Start as far apart as they are, not in contact</source>
        <translation>Im jetzigen Abstand beginnen, nicht in Kontakt</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>One of the two has left the table.</source>
        <translation>Einer der beiden hat den Tisch verlassen.</translation>
    </message>
    <message>
        <source>Playing it out…</source>
        <translation>Wird durchgespielt…</translation>
    </message>
    <message numerus="yes">
        <source>From %n play-out(s), with the computer on every side.</source>
        <translation>
            <numerusform>Aus %n Durchlauf, in dem der Computer alle Parteien spielt.</numerusform>
            <numerusform>Aus %n Durchläufen, in denen der Computer alle Parteien spielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <comment>of a battle</comment>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>r² = %1 over %2</source>
        <translation>r² = %1 bei n = %2</translation>
    </message>
    <message>
        <source>Creatures by EHD</source>
        <translation>Kreaturen nach EHD</translation>
    </message>
    <message>
        <source>EHD against Monstermark</source>
        <translation>EHD gegen Monstermark</translation>
    </message>
    <message numerus="yes">
        <source>Rating %n creature(s)</source>
        <translation>
            <numerusform>%n Kreatur wird bewertet</numerusform>
            <numerusform>%n Kreaturen werden bewertet</numerusform>
        </translation>
    </message>
    <message>
        <source>Aftermath</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Accept and Carry the Losses</source>
        <translation>Übernehmen und Verluste übertragen</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>Später entscheiden</translation>
    </message>
    <message>
        <source>Fight On</source>
        <translation>Weiterkämpfen</translation>
    </message>
    <message>
        <source>This battle’s losses have been carried. Accepting again replaces them, and counts nothing twice.</source>
        <translation>Die Verluste dieser Schlacht wurden übertragen. Erneutes Übernehmen ersetzt sie, nichts zählt doppelt.</translation>
    </message>
    <message>
        <source>Click an underlined figure to change it. Health is a share of what they began this battle with.</source>
        <translation>Unterstrichene Zahlen zum Ändern anklicken. Gesundheit ist der Anteil am Stand zu Beginn dieser Schlacht.</translation>
    </message>
    <message>
        <source>%1 earns %2 XP by EHD, or %3 by Monstermark.</source>
        <translation>%1: %2 EP nach EHD oder %3 nach Monstermark.</translation>
    </message>
    <message>
        <source>Add the other survivors of %1 to its standing army</source>
        <translation>Die übrigen Überlebenden von %1 ins stehende Heer aufnehmen</translation>
    </message>
    <message>
        <source>Keep %1 as a standing army</source>
        <translation>%1 als stehendes Heer behalten</translation>
    </message>
    <message>
        <source>This battle and %1 are copies of one fight, so these losses will replace those.</source>
        <translation>Diese Schlacht und %1 sind Kopien desselben Kampfes, daher ersetzen diese Verluste jene.</translation>
    </message>
    <message>
        <source>No, it is a further fight: count both</source>
        <translation>Nein, es ist ein weiterer Kampf: beide zählen</translation>
    </message>
    <message numerus="yes">
        <source>The standing armies have changed since %n counter(s) here took the field.</source>
        <translation>
            <numerusform>Die stehenden Heere haben sich geändert, seit hier %n Marker ins Feld zog.</numerusform>
            <numerusform>Die stehenden Heere haben sich geändert, seit hier %n Marker ins Feld zogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring Up to Date</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Its losses have gone to the standing armies. The next battle is made in the campaign.</source>
        <translation>Die Verluste sind auf die stehenden Heere übertragen. Die nächste Schlacht entsteht in der Kampagne.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Losses carried</source>
        <translation>Verluste übertragen</translation>
    </message>
    <message>
        <source>Its copy’s losses were carried</source>
        <translation>Verluste der Kopie übertragen</translation>
    </message>
    <message>
        <source>Losses not carried yet</source>
        <translation>Verluste noch nicht übertragen</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>In any calendar</source>
        <translation>In beliebigem Kalender</translation>
    </message>
    <message>
        <source>New Battle</source>
        <translation>Neue Schlacht</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Schlacht %1</translation>
    </message>
    <message>
        <source>On the same map as the open battle</source>
        <translation>Auf der Karte der offenen Schlacht</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>%1, copy</source>
        <translation>%1, Kopie</translation>
    </message>
    <message>
        <source>%1, from step %2</source>
        <translation>%1, ab Schritt %2</translation>
    </message>
    <message>
        <source>Copy the Battle</source>
        <translation>Schlacht kopieren</translation>
    </message>
    <message>
        <source>Branch a New Battle</source>
        <translation>Neue Schlacht abzweigen</translation>
    </message>
    <message>
        <source>Name and Date</source>
        <translation>Name und Datum</translation>
    </message>
    <message>
        <source>With no name, the bookmark is removed</source>
        <translation>Ohne Namen wird das Lesezeichen entfernt</translation>
    </message>
    <message>
        <source>Recruit for %1</source>
        <translation>Rekrutieren für %1</translation>
    </message>
    <message>
        <source>New figures</source>
        <translation>Neue Figuren</translation>
    </message>
    <message>
        <source>Hold in Reserve</source>
        <translation>In Reserve halten</translation>
    </message>
    <message>
        <source>Arrives in round</source>
        <translation>Ankunft in Runde</translation>
    </message>
    <message>
        <source>when you call it</source>
        <translation>auf Abruf</translation>
    </message>
    <message>
        <source>Aftermath…</source>
        <translation>Bilanz…</translation>
    </message>
    <message>
        <source>Go to the Map</source>
        <translation>Zur Karte</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Kopieren…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>move it</comment>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>move it</comment>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Recruit…</source>
        <translation>Rekrutieren…</translation>
    </message>
    <message>
        <source>Ransom</source>
        <translation>Freikaufen</translation>
    </message>
    <message>
        <source>Standing armies</source>
        <translation>Stehende Heere</translation>
    </message>
    <message>
        <source>Enlist the Open Battle’s Counters</source>
        <translation>Marker der offenen Schlacht aufnehmen</translation>
    </message>
    <message>
        <source>Service record</source>
        <translation>Dienstchronik</translation>
    </message>
    <message>
        <source>%1 is over. Pick another battle, or make a new one.</source>
        <translation>„%1“ ist vorbei. Eine andere Schlacht wählen oder eine neue anlegen.</translation>
    </message>
    <message>
        <source>Service record of %1</source>
        <translation>Dienstchronik: %1</translation>
    </message>
    <message numerus="yes">
        <source>Raised with %n figure(s).</source>
        <translation>
            <numerusform>Mit %n Figur ausgehoben.</numerusform>
            <numerusform>Mit %n Figuren ausgehoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back a round</source>
        <translation>Eine Runde zurück</translation>
    </message>
    <message>
        <source>Back a step</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>On a step</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>On a round</source>
        <translation>Eine Runde vor</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Mark…</source>
        <translation>Merken…</translation>
    </message>
    <message>
        <source>Branch…</source>
        <translation>Abzweigen…</translation>
    </message>
    <message>
        <source>Start a new battle from this step</source>
        <translation>Ab diesem Schritt eine neue Schlacht beginnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Replay · step %1 of %2</source>
        <translation>Rückschau · Schritt %1 von %2</translation>
    </message>
    <message>
        <source> of %1 hp</source>
        <translation> von %1 TP</translation>
    </message>
    <message>
        <source>fell</source>
        <translation>gefallen</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>Versprengte</translation>
    </message>
    <message>
        <source>Those among the left who came back later. Below zero, those who died of wounds.</source>
        <translation>Diejenigen der Übrigen, die später zurückkehrten. Unter null: die ihren Wunden Erlegenen.</translation>
    </message>
    <message>
        <source>wiped out</source>
        <translation>aufgerieben</translation>
    </message>
    <message>
        <source>Disbanded, or merged</source>
        <translation>Aufgelöst oder vereint</translation>
    </message>
    <message>
        <source>Wiped out</source>
        <translation>Aufgerieben</translation>
    </message>
    <message>
        <source>In the open battle</source>
        <translation>In der offenen Schlacht</translation>
    </message>
    <message>
        <source>%1, %2 hp</source>
        <translation>%1, %2 TP</translation>
    </message>
    <message>
        <source>Held captive</source>
        <translation>Gefangen</translation>
    </message>
    <message>
        <source>A standing army carries its losses from one battle to the next.
Enlist the counters of the open battle, or accept its aftermath when it ends.</source>
        <translation>Ein stehendes Heer trägt seine Verluste von einer Schlacht in die nächste.
Nehmen Sie die Marker der offenen Schlacht auf, oder übernehmen Sie am Ende ihre Bilanz.</translation>
    </message>
    <message>
        <source>Battle Settings</source>
        <translation>Schlachteinstellungen</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Edit Side</source>
        <translation>Partei bearbeiten</translation>
    </message>
    <message>
        <source>Add Side</source>
        <translation>Partei hinzufügen</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>Partei %1</translation>
    </message>
    <message>
        <source>New template</source>
        <translation>Neue Schablone</translation>
    </message>
    <message>
        <source>Replace the Terrain</source>
        <translation>Gelände ersetzen</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>A single figure cannot be split.</source>
        <translation>Eine Einzelfigur lässt sich nicht teilen.</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>%1 teilen</translation>
    </message>
    <message>
        <source>Figures to split off, of %1 at full strength</source>
        <translation>Abzuteilende Figuren, von %1 bei voller Stärke</translation>
    </message>
    <message>
        <source>Crowded Stacks</source>
        <translation>Überfüllte Stapel</translation>
    </message>
    <message numerus="yes">
        <source>%1 That leaves %n counter(s) crowded. Nobody has been removed.</source>
        <translation>
            <numerusform>%1 Damit ist %n Marker überfüllt. Niemand wurde entfernt.</numerusform>
            <numerusform>%1 Damit sind %n Marker überfüllt. Niemand wurde entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Split and Spread Out</source>
        <translation>Teilen und verteilen</translation>
    </message>
    <message>
        <source>Leave Them Marked</source>
        <translation>Markiert lassen</translation>
    </message>
    <message>
        <source>%1 before rounding. One man takes %2 hits to kill.</source>
        <translation>%1 vor dem Runden. Ein Mann fällt nach %2 Treffern.</translation>
    </message>
    <message>
        <source>Book of War Conversion Table</source>
        <translation>Umrechnungstabelle für Book of War</translation>
    </message>
    <message>
        <source>The number on a d6 that has one figure do in a turn what its front rank would do man by man. At three rounds to a turn, the four armours come out at about 3, 4, 5 and 6.</source>
        <translation>Die Zahl auf einem d6, mit der eine Figur in einem Zug leistet, was ihr erstes Glied Mann für Mann leisten würde. Bei drei Runden je Zug ergeben die vier Rüstungen etwa 3, 4, 5 und 6.</translation>
    </message>
    <message>
        <source>Test a Die</source>
        <translation>Würfel testen</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Add a Die</source>
        <translation>Würfel hinzufügen</translation>
    </message>
    <message>
        <source>d%1</source>
        <translation>d%1</translation>
    </message>
    <message>
        <source>The bar, with a ruler</source>
        <translation>Den Balken, mit einem Lineal</translation>
    </message>
    <message>
        <source>The width of the picture</source>
        <translation>Die Breite des Bildes</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>As first shown, the bar is</source>
        <translation>Anfangs misst der Balken</translation>
    </message>
    <message>
        <source>From edge to edge, it is</source>
        <translation>Von Rand zu Rand misst es</translation>
    </message>
    <message>
        <source>%1 pixels to the inch. The bar on the players’ screen should now be 6″, or 15.24 cm.</source>
        <translation>%1 Pixel je Zoll. Der Balken auf dem Spielerbildschirm sollte jetzt 6″ oder 15,24 cm messen.</translation>
    </message>
    <message>
        <source>True Size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Keystone</source>
        <translation>Trapezkorrektur</translation>
    </message>
    <message>
        <source>Drag the corners until the grid on the table is square and the circle round. The arrows move the marked corner by a pixel, Space marks the next, and Backspace puts them all back.</source>
        <translation>Die Ecken ziehen, bis das Raster auf dem Tisch quadratisch und der Kreis rund ist. Die Pfeiltasten verschieben die markierte Ecke um ein Pixel, die Leertaste markiert die nächste, die Rücktaste setzt alle zurück.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Counters stay 1″ as they draw together, so neighbours may overlap.</source>
        <translation>Marker bleiben beim Zusammenrücken 1″ groß, Nachbarn können sich also überlappen.</translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) will be crowded.</source>
        <translation>
            <numerusform>%n Marker wird überfüllt sein.</numerusform>
            <numerusform>%n Marker werden überfüllt sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Table width</source>
        <translation>Tischbreite</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>The table: inches stay</source>
        <translation>Tisch: Zollmaße bleiben</translation>
    </message>
    <message>
        <source>The ground: distances stay</source>
        <translation>Gelände: Entfernungen bleiben</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <source>Pick…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>This is a replay. Close it to play on, or branch a new battle from here.</source>
        <translation>Dies ist eine Rückschau. Zum Weiterspielen schließen oder von hier eine neue Schlacht abzweigen.</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>fliegt</translation>
    </message>
    <message>
        <source>on wall</source>
        <translation>auf Mauer</translation>
    </message>
    <message>
        <source>crowded</source>
        <translation>überfüllt</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>gedrängt</translation>
    </message>
    <message>
        <source>%1 EHD</source>
        <translation>%1 EHD</translation>
    </message>
    <message>
        <source>%1 of the equivalent hit dice that are in the fight</source>
        <translation>%1 der äquivalenten Trefferwürfel im Kampf</translation>
    </message>
    <message>
        <source>Nobody is here yet. Drag creatures from the bestiary, or import a roster from the File menu.</source>
        <translation>Noch ist niemand da. Kreaturen aus dem Bestiarium hierher ziehen, oder im Menü Datei eine Heeresliste importieren.</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Bring On Now</source>
        <translation>Jetzt einsetzen</translation>
    </message>
    <message>
        <source>Change When It Arrives…</source>
        <translation>Ankunft ändern…</translation>
    </message>
    <message>
        <source>Bring On All Reserves</source>
        <translation>Alle Reserven einsetzen</translation>
    </message>
    <message>
        <source>Edit Side…</source>
        <translation>Partei bearbeiten…</translation>
    </message>
    <message>
        <source>Delete Side and Its Units</source>
        <translation>Partei samt Einheiten löschen</translation>
    </message>
    <message>
        <source>Add Side…</source>
        <translation>Partei hinzufügen…</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>gefangen</translation>
    </message>
    <message>
        <source>fled</source>
        <translation>geflohen</translation>
    </message>
    <message>
        <source>rd %1</source>
        <translation>Rd. %1</translation>
    </message>
    <message>
        <source>reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Search creatures and weapons</source>
        <translation>Kreaturen und Waffen suchen</translation>
    </message>
    <message>
        <source>Damage %1, or %2 against large foes</source>
        <translation>Schaden %1, gegen große Gegner %2</translation>
    </message>
    <message>
        <source>Shots a round: %1. Ranges: %2″, %3″, %4″</source>
        <translation>Schüsse je Runde: %1. Reichweiten: %2″, %3″, %4″</translation>
    </message>
    <message>
        <source>Length %1 ft, speed factor %2</source>
        <translation>Länge %1 ft, Tempofaktor %2</translation>
    </message>
    <message>
        <source>Can be used with a shield</source>
        <translation>Mit Schild nutzbar</translation>
    </message>
    <message>
        <source>Needs both hands</source>
        <translation>Braucht beide Hände</translation>
    </message>
    <message>
        <source>Can be used in rain</source>
        <translation>Bei Regen nutzbar</translation>
    </message>
    <message>
        <source>Useless in rain</source>
        <translation>Bei Regen nutzlos</translation>
    </message>
    <message>
        <source>The side that new counters join</source>
        <translation>Die Partei für neue Marker</translation>
    </message>
    <message>
        <source>Figures on a new counter. By default that is the figure ratio.</source>
        <translation>Figuren auf einem neuen Marker. Standard ist das Figurenverhältnis.</translation>
    </message>
    <message>
        <source>By ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Drag a creature on to the map, or a weapon on to a counter.</source>
        <translation>Eine Kreatur auf die Karte oder eine Waffe auf einen Marker ziehen.</translation>
    </message>
    <message>
        <source>Edit and Rate…</source>
        <translation>Bearbeiten und bewerten…</translation>
    </message>
    <message>
        <source>Missile weapons</source>
        <translation>Fernwaffen</translation>
    </message>
    <message>
        <source>Melee weapons</source>
        <translation>Nahkampfwaffen</translation>
    </message>
    <message>
        <source>Place on the Map</source>
        <translation>Auf die Karte setzen</translation>
    </message>
    <message>
        <source>Import Bestiary…</source>
        <translation>Bestiarium importieren…</translation>
    </message>
    <message>
        <source>What to resolve</source>
        <translation>Was ausgewertet wird</translation>
    </message>
    <message>
        <source>or type your roll</source>
        <translation>oder Wurf eingeben</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>Type what your dice show, and press Enter. With nothing typed, Enter says which die is first.</source>
        <translation>Das Würfelergebnis eintippen und Eingabe drücken. Bei leerem Feld nennt Eingabe den ersten Würfel.</translation>
    </message>
    <message>
        <source>Roll the rest</source>
        <translation>Rest würfeln</translation>
    </message>
    <message>
        <source>Every move and roll is explained here.</source>
        <translation>Hier wird jede Bewegung und jeder Wurf erklärt.</translation>
    </message>
    <message>
        <source>Select Its Counters</source>
        <translation>Marker dazu auswählen</translation>
    </message>
    <message>
        <source>Replay from Here</source>
        <translation>Rückschau ab hier</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>What they see of each side</source>
        <translation>Was sie von jeder Partei sehen</translation>
    </message>
    <message>
        <source>Close the Players’ Window</source>
        <translation>Spielerfenster schließen</translation>
    </message>
    <message>
        <source>Show the Players’ Window</source>
        <translation>Spielerfenster zeigen</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Fits the battle</source>
        <translation>Ganze Schlacht</translation>
    </message>
    <message>
        <source>Follows yours</source>
        <translation>Folgt Ihrer</translation>
    </message>
    <message>
        <source>The outline</source>
        <translation>Der Rahmen</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>That would cover your own window. Pick another screen.</source>
        <translation>Das würde Ihr eigenes Fenster verdecken. Einen anderen Bildschirm wählen.</translation>
    </message>
    <message>
        <source>Their log</source>
        <translation>Spielerprotokoll</translation>
    </message>
    <message>
        <source>Turn, size and keystone</source>
        <translation>Drehung, Größe und Trapez</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>A quarter right</source>
        <translation>90° nach rechts</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Auf dem Kopf</translation>
    </message>
    <message>
        <source>A quarter left</source>
        <translation>90° nach links</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Keystone…</source>
        <translation>Trapez…</translation>
    </message>
    <message>
        <source>True Size…</source>
        <translation>Originalgröße…</translation>
    </message>
    <message>
        <source>Their own side is shown in full, even in fog. A hidden counter is never shown.</source>
        <translation>Ihre eigene Partei sehen die Spieler ganz, auch im Nebel. Ein verborgener Marker wird nie gezeigt.</translation>
    </message>
    <message>
        <source>Cover All</source>
        <translation>Alles verdecken</translation>
    </message>
    <message>
        <source>Reveal All</source>
        <translation>Alles aufdecken</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Sicht von</translation>
    </message>
    <message>
        <source>As far as (″)</source>
        <translation>Sichtweite (″)</translation>
    </message>
    <message>
        <source>Reveal What They Can See</source>
        <translation>Sichtfeld aufdecken</translation>
    </message>
    <message>
        <source>Search spells and breaths</source>
        <translation>Zauber und Odem suchen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Breaths</source>
        <translation>Odem</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Reichweite %1</translation>
    </message>
    <message>
        <source>Pick and change</source>
        <translation>Wählen und ändern</translation>
    </message>
    <message>
        <source>Generate a Battlefield…</source>
        <translation>Schlachtfeld erzeugen…</translation>
    </message>
    <message>
        <source>Set-up: moves are free until the battle starts.</source>
        <translation>Aufstellung: Bis zum Beginn der Schlacht ist Bewegung frei.</translation>
    </message>
    <message>
        <source>Next phase (P)</source>
        <translation>Nächste Phase (P)</translation>
    </message>
    <message>
        <source>They have a yellow dot. Click to select the next of them.</source>
        <translation>Sie tragen einen gelben Punkt. Ein Klick wählt den nächsten aus.</translation>
    </message>
    <message>
        <source>Battle over: aftermath…</source>
        <translation>Schlacht vorbei: Bilanz…</translation>
    </message>
    <message>
        <source>Only %1 stands: end the battle…</source>
        <translation>Nur noch %1: Schlacht beenden…</translation>
    </message>
    <message>
        <source>Roll initiative</source>
        <translation>Initiative würfeln</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>Zuerst: %1</translation>
    </message>
    <message>
        <source>Initiative: %1. Click to change it.</source>
        <translation>Initiative: %1. Zum Ändern klicken.</translation>
    </message>
    <message>
        <source>Keep this panel open</source>
        <translation>Diesen Bereich offen halten</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Captured</source>
        <comment>of a unit</comment>
        <translation>Gefangen</translation>
    </message>
    <message>
        <source>Has left the field</source>
        <translation>Hat das Feld verlassen</translation>
    </message>
    <message>
        <source>%1 to round %2</source>
        <translation>%1 bis Runde %2</translation>
    </message>
    <message>
        <source>%1 of move left</source>
        <translation>noch %1 Bewegung</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>in fog</source>
        <translation>im Nebel</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more selected.</source>
        <translation>
            <numerusform>…und %n weiterer ausgewählt.</numerusform>
            <numerusform>…und %n weitere ausgewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a counter to see it here, and to fight with it.</source>
        <translation>Einen Marker auswählen, um ihn hier zu sehen und mit ihm zu kämpfen.</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels. The most is %3 megapixels, and %4 along a side.</source>
        <translation>Das Bild hat %1 × %2 Pixel. Erlaubt sind höchstens %3 Megapixel und %4 je Seite.</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, WebP or SVG picture.</source>
        <translation>Das ist kein PNG-, JPEG-, WebP- oder SVG-Bild.</translation>
    </message>
    <message>
        <source>It is cut short or damaged.</source>
        <translation>Die Datei ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size.</source>
        <translation>Nicht genug Speicher für ein Bild dieser Größe.</translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation>%1 lässt sich nicht verwenden. %2</translation>
    </message>
    <message>
        <source>It is written like 1920x1080, with each side from %1 to %2.</source>
        <translation>Schreibweise: 1920x1080, jede Seite von %1 bis %2.</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>Die Schlacht</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Der ganze Tisch</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>Größe in Pixeln</translation>
    </message>
    <message>
        <source>The picture is a PNG, so %1 should end in .png.</source>
        <translation>Das Bild ist ein PNG, daher muss %1 auf .png enden.</translation>
    </message>
    <message>
        <source>The file has no picture, so its walls and doors are drawn.</source>
        <translation>Die Datei enthält kein Bild, daher werden ihre Mauern und Türen gezeichnet.</translation>
    </message>
    <message>
        <source>The picture in it cannot be read. %1</source>
        <translation>Das enthaltene Bild ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>The map picture cannot be shown. %1</source>
        <translation>Das Kartenbild lässt sich nicht anzeigen. %1</translation>
    </message>
    <message>
        <source>Loading the map picture</source>
        <translation>Kartenbild wird geladen</translation>
    </message>
    <message>
        <source>It refers to “%1”, which is not a PNG, JPEG or WebP picture inside it. Embed that, or export the map as a PNG.</source>
        <translation>Die Datei verweist auf „%1“, das kein darin enthaltenes PNG-, JPEG- oder WebP-Bild ist. Das Bild einbetten oder die Karte als PNG exportieren.</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>Die Datei ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>It is damaged, at line %1: %2</source>
        <translation>Die Datei ist in Zeile %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>These parts of the SVG cannot be drawn: %1. If the map looks wrong, export it as a PNG.</source>
        <translation>Diese Teile des SVG lassen sich nicht zeichnen: %1. Sieht die Karte falsch aus, exportieren Sie sie als PNG.</translation>
    </message>
    <message>
        <source>It is an SVG with nothing that can be drawn.</source>
        <translation>Das SVG enthält nichts, was sich zeichnen lässt.</translation>
    </message>
    <message>
        <source>The corners of the picture</source>
        <translation>Die Ecken des Bildes</translation>
    </message>
    <message>
        <source>6″ · 15.24 cm</source>
        <translation>6″ · 15,24 cm</translation>
    </message>
    <message>
        <source>Sandtable: Players</source>
        <translation>Sandtable: Spieler</translation>
    </message>
    <message>
        <source>What the players see</source>
        <translation>Was die Spieler sehen</translation>
    </message>
    <message>
        <source>Blacked out</source>
        <translation>Abgedunkelt</translation>
    </message>
    <message>
        <source>Freeze their picture (Z)</source>
        <translation>Spielerbild einfrieren (Z)</translation>
    </message>
    <message>
        <source>Black out their picture (B)</source>
        <translation>Spielerbild abdunkeln (B)</translation>
    </message>
    <message>
        <source>Their screen is unplugged</source>
        <translation>Spielerbildschirm ist getrennt</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Not following you: press 0</source>
        <translation>Folgt Ihnen nicht: 0 drücken</translation>
    </message>
    <message>
        <source>The players would see</source>
        <translation>Die Spieler sähen</translation>
    </message>
    <message>
        <source>Replay · %1</source>
        <translation>Rückschau · %1</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1 (Ihrer)</translation>
    </message>
    <message>
        <source>Unplugged: %1</source>
        <translation>Getrennt: %1</translation>
    </message>
    <message>
        <source>The alignment page needs upright A5 paper or larger, with margins of 10 mm or so.</source>
        <translation>Die Justierseite braucht mindestens A5 im Hochformat, mit Rändern von etwa 10 mm.</translation>
    </message>
    <message>
        <source>Read the other side.</source>
        <translation>Die andere Seite lesen.</translation>
    </message>
    <message>
        <source>1. Hold this side towards you, against a light.

2. On each scale, find where a tick meets one of the same length from the other side in a straight line. The small ticks are quarters.

3. Type those two numbers in the Print dialog. They are kept for this printer.

Print this page again to check: the middle ticks should now meet.</source>
        <translation>1. Das Blatt mit dieser Seite zu sich gegen das Licht halten.

2. Auf jeder Skala die Stelle suchen, an der ein Strich mit einem gleich langen der anderen Seite eine Gerade bildet. Die kleinen Striche sind Viertel.

3. Diese beiden Zahlen im Druckdialog eingeben. Sie werden für diesen Drucker gespeichert.

Zur Kontrolle diese Seite erneut drucken: Die mittleren Striche sollten sich jetzt treffen.</translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s).</source>
        <translation>
            <numerusform>%n Marker.</numerusform>
            <numerusform>%n Marker.</numerusform>
        </translation>
    </message>
    <message>
        <source>short</source>
        <translation>kurz</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>long</source>
        <translation>lang</translation>
    </message>
    <message>
        <source>With no template and no ruler there is nothing to print.</source>
        <translation>Ohne Schablone und Lineal gibt es nichts zu drucken.</translation>
    </message>
    <message>
        <source>One that is too large for the page is in parts: glue each over the last, up to the dotted line.</source>
        <translation>Was zu groß für die Seite ist, kommt in Teilen: jedes bis zur gepunkteten Linie auf das vorige kleben.</translation>
    </message>
    <message>
        <source>DM’s copy</source>
        <translation>SL-Exemplar</translation>
    </message>
    <message>
        <source>players’ copy</source>
        <translation>Spielerexemplar</translation>
    </message>
    <message>
        <source>Sheet %1 of %2</source>
        <translation>Blatt %1 von %2</translation>
    </message>
    <message>
        <source>Back · %1</source>
        <translation>Rückseite · %1</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of %1.</source>
        <translation>
            <numerusform>%n Blatt %1.</numerusform>
            <numerusform>%n Blatt %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lay the sheets out as shown. Trim the top and left of each to the edge of its map, and glue it over its neighbours, up to their dotted lines.</source>
        <translation>Die Blätter wie gezeigt auslegen. Jedes oben und links bis zum Kartenrand beschneiden und bis zu den gepunkteten Linien auf seine Nachbarn kleben.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>%1 to the right</source>
        <translation>rechts %1</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>unten %1</translation>
    </message>
    <message>
        <source>1″ on this page = %1</source>
        <translation>1″ auf dieser Seite = %1</translation>
    </message>
    <message>
        <source>At true size, %1 across and %2 down.</source>
        <translation>In Originalgröße, %1 nebeneinander und %2 untereinander.</translation>
    </message>
    <message>
        <source>%1 is left from another print, and would pass for a page of this one. Delete those pages, or choose another name.</source>
        <translation>%1 stammt von einem anderen Druck und sähe wie eine Seite dieses Drucks aus. Jene Seiten löschen oder einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>something that cannot be replaced has that name.</source>
        <translation>Etwas, das sich nicht ersetzen lässt, trägt diesen Namen.</translation>
    </message>
    <message>
        <source>The printer did not take the job.</source>
        <translation>Der Drucker hat den Auftrag nicht angenommen.</translation>
    </message>
    <message>
        <source>%1 should end in .pdf, .html, .svg or .png.</source>
        <translation>%1 muss auf .pdf, .html, .svg oder .png enden.</translation>
    </message>
    <message>
        <source>%1 should end in .pdf, .svg or .png.</source>
        <translation>%1 muss auf .pdf, .svg oder .png enden.</translation>
    </message>
    <message>
        <source>At 100%, this bar is true.</source>
        <translation>Bei 100&#xa0;% stimmt dieser Balken.</translation>
    </message>
    <message>
        <source>in</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>See through</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>The DM, with secrets</source>
        <translation>SL, mit Geheimnissen</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Drucker</translation>
    </message>
    <message>
        <source>Save as PDF or HTML…</source>
        <translation>Als PDF oder HTML speichern…</translation>
    </message>
    <message>
        <source>Save as PDF, SVG or PNG…</source>
        <translation>Als PDF, SVG oder PNG speichern…</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Laying out</source>
        <translation>Wird gesetzt</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Wird gedruckt</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>The fronts have been sent. %1</source>
        <translation>Die Vorderseiten wurden gesendet. %1</translation>
    </message>
    <message>
        <source>Print the Backs</source>
        <translation>Rückseiten drucken</translation>
    </message>
    <message>
        <source>(DM)</source>
        <translation>(SL)</translation>
    </message>
    <message>
        <source>(players)</source>
        <translation>(Spieler)</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;One web page (*.html)</source>
        <translation>PDF (*.pdf);;Eine Webseite (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;SVG, a file for each page (*.svg);;PNG, a file for each page (*.png)</source>
        <translation>PDF (*.pdf);;SVG, eine Datei je Seite (*.svg);;PNG, eine Datei je Seite (*.png)</translation>
    </message>
    <message>
        <source>Save the Pages</source>
        <translation>Seiten speichern</translation>
    </message>
    <message>
        <source>Files such as %1 exist already.</source>
        <translation>Dateien wie %1 gibt es schon.</translation>
    </message>
    <message>
        <source>Replace Them</source>
        <translation>Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n file(s): %1</source>
        <translation>
            <numerusform>%n Datei gespeichert: %1</numerusform>
            <numerusform>%n Dateien gespeichert: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer will not turn the sheets, so the fronts are printed first, and then the backs.</source>
        <translation>Der Drucker wendet die Blätter nicht, daher werden erst die Vorderseiten und dann die Rückseiten gedruckt.</translation>
    </message>
    <message>
        <source>The printer flips on the other edge, so the backs are laid out for that.</source>
        <translation>Der Drucker wendet über die andere Kante, die Rückseiten werden daran angepasst.</translation>
    </message>
    <message>
        <source>The printer has %1 in landscape, so the pages are laid out for that.</source>
        <translation>Der Drucker hat %1 im Querformat, die Seiten werden daran angepasst.</translation>
    </message>
    <message>
        <source>The printer has %1, so the pages are laid out for that.</source>
        <translation>Der Drucker hat %1, die Seiten werden daran angepasst.</translation>
    </message>
    <message>
        <source>Hidden.</source>
        <translation>Verborgen.</translation>
    </message>
    <message>
        <source>The record of %1 is too large for the page.</source>
        <translation>Der Bogen für %1 ist zu groß für die Seite.</translation>
    </message>
    <message>
        <source>Figures on the table as each round ended</source>
        <translation>Figuren auf dem Tisch am Ende jeder Runde</translation>
    </message>
    <message>
        <source>Figures that could be counted as each round ended</source>
        <translation>Zählbare Figuren am Ende jeder Runde</translation>
    </message>
    <message>
        <source>The table as it ended</source>
        <translation>Der Tisch am Ende</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The front, held to the light</source>
        <translation>Vorderseite, gegen das Licht</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>of paper</comment>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>of paper</comment>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>The rules do not fit on one page of that size.</source>
        <translation>Die Regeln passen nicht auf eine Seite dieser Größe.</translation>
    </message>
    <message>
        <source>With no tables and no rules there is nothing to print.</source>
        <translation>Ohne Tabellen und Regeln gibt es nichts zu drucken.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>Importieren als</translation>
    </message>
    <message>
        <source>Counters for this battle</source>
        <translation>Marker für diese Schlacht</translation>
    </message>
    <message>
        <source>Creatures for my bestiary</source>
        <translation>Kreaturen für mein Bestiarium</translation>
    </message>
    <message>
        <source>The first row is headings</source>
        <translation>Erste Zeile enthält Überschriften</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Faults and notices</source>
        <translation>Fehler und Hinweise</translation>
    </message>
    <message>
        <source>Say what each column is in the first row. Double-click a cell to correct it.</source>
        <translation>In der ersten Zeile angeben, was jede Spalte enthält. Eine Zelle zum Korrigieren doppelklicken.</translation>
    </message>
    <message>
        <source>Reading… %1%</source>
        <translation>Wird gelesen… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Side: %1</source>
        <translation>Partei: %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Every cell is understood.</source>
        <translation>Alle Zellen wurden erkannt.</translation>
    </message>
    <message numerus="yes">
        <source>Import %n Row(s)</source>
        <translation>
            <numerusform>%n Zeile importieren</numerusform>
            <numerusform>%n Zeilen importieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Row(s), Leaving Out %1</source>
        <translation>
            <numerusform>%n Zeile importieren, %1 auslassen</numerusform>
            <numerusform>%n Zeilen importieren, %1 auslassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Roster</source>
        <translation>Heeresliste importieren</translation>
    </message>
    <message>
        <source>Import Bestiary</source>
        <translation>Bestiarium importieren</translation>
    </message>
    <message>
        <source>Spreadsheet text (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellentext (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>No row has two cells or more.</source>
        <translation>Keine Zeile hat zwei oder mehr Zellen.</translation>
    </message>
    <message>
        <source>Cannot Import</source>
        <translation>Import nicht möglich</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Not understood</source>
        <translation>Nicht erkannt</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>%1: %2 HD, AC %3, %4″, %5</source>
        <translation>%1: %2 TW, RK %3, %4″, %5</translation>
    </message>
    <message>
        <source>Understood as</source>
        <translation>Erkannt als</translation>
    </message>
    <message>
        <source>%1 · %2 too far</source>
        <translation>%1 · %2 zu weit</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · noch %2</translation>
    </message>
    <message>
        <source>The way is barred (%1)</source>
        <translation>Der Weg ist versperrt (%1)</translation>
    </message>
    <message>
        <source>Space or right click: waypoint · Backspace: take one back · Q, E: turn · Shift: no snapping · Esc: cancel</source>
        <translation>Leertaste oder Rechtsklick: Wegpunkt · Rücktaste: einen zurück · Q, E: drehen · Umschalt: ohne Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Shift: by single degrees · Esc: cancel</source>
        <translation>Umschalt: gradweise · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drop a weapon on the counter that is to carry it.</source>
        <translation>Die Waffe auf dem Marker ablegen, der sie tragen soll.</translation>
    </message>
    <message>
        <source>Dragging</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Reveals</source>
        <translation>Deckt auf</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>With a</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Freehand outline</source>
        <translation>Freihandumriss</translation>
    </message>
    <message>
        <source>There is no fog to lift. Click Cover All, or hold Shift to lay some.</source>
        <translation>Es gibt keinen Nebel zu lichten. „Alles verdecken“ anklicken oder mit Umschalt welchen legen.</translation>
    </message>
    <message>
        <source>Drag to reveal · Shift: cover · Esc: cancel the stroke</source>
        <translation>Ziehen: aufdecken · Umschalt: verdecken · Esc: Strich abbrechen</translation>
    </message>
    <message>
        <source>Drag to cover · Shift: reveal · Esc: cancel the stroke</source>
        <translation>Ziehen: verdecken · Umschalt: aufdecken · Esc: Strich abbrechen</translation>
    </message>
    <message>
        <source>Not shown: that would point at fog or a hidden counter.</source>
        <translation>Nicht gezeigt: Das würde auf Nebel oder einen verborgenen Marker weisen.</translation>
    </message>
    <message>
        <source>Players’ view</source>
        <translation>Spieleransicht</translation>
    </message>
    <message>
        <source>Drag to measure · Space or right click: corner · Shift: do not cling to counters</source>
        <translation>Ziehen: messen · Leertaste oder Rechtsklick: Ecke · Umschalt: nicht an Markern einrasten</translation>
    </message>
    <message>
        <source>Drag along something of known length · Esc: cancel</source>
        <translation>An etwas mit bekannter Länge entlangziehen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag between two far corners of squares, or hex centres in line · Esc: cancel</source>
        <translation>Zwischen zwei fernen Feldecken oder Hexfeldmitten einer Reihe ziehen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>%1 Click “%2” to go ahead.</source>
        <translation>%1 Zum Fortfahren „%2“ anklicken.</translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s)</source>
        <translation>
            <numerusform>%n Marker</numerusform>
            <numerusform>%n Marker</numerusform>
        </translation>
    </message>
    <message>
        <source>Costs %1: %2</source>
        <translation>Kostet %1: %2</translation>
    </message>
    <message>
        <source>Click a counter to pick it, or drag it out of the stack</source>
        <translation>Einen Marker anklicken oder aus dem Stapel ziehen</translation>
    </message>
    <message>
        <source>Click a lit place to move there · Enter: stay · N: the next unit</source>
        <translation>Klick auf ein helles Feld: dorthin ziehen · Eingabe: bleiben · N: nächste Einheit</translation>
    </message>
    <message>
        <source>Double-click: open or shut the gate</source>
        <translation>Doppelklick: Tor öffnen oder schließen</translation>
    </message>
    <message>
        <source>Click or drag a counter · Drag on the ground to select several · Right-drag: pan · Wheel: zoom</source>
        <translation>Marker anklicken oder ziehen · Auf dem Boden ziehen: mehrere auswählen · Rechts ziehen: verschieben · Mausrad: zoomen</translation>
    </message>
    <message>
        <source>Drag: move · Q, E: turn · Arrows: nudge · Shift-click: add a friend or pick the target · Double-click: fan out a stack · Enter: roll</source>
        <translation>Ziehen: bewegen · Q, E: drehen · Pfeile: rücken · Umschalt+Klick: Verbündete oder Ziel wählen · Doppelklick: Stapel auffächern · Eingabe: würfeln</translation>
    </message>
    <message>
        <source>Click each corner of the wall · Double-click or Enter: finish · Esc: cancel</source>
        <translation>Jede Ecke der Wand anklicken · Doppelklick oder Eingabe: fertig · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click to set the template down · Q, E: turn · Double-click: apply at once · Esc: cancel</source>
        <translation>Klick: Schablone ablegen · Q, E: drehen · Doppelklick: sofort anwenden · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: move · Q, E: turn · Delete: end it · Esc: leave it</source>
        <translation>Ziehen: bewegen · Q, E: drehen · Entf: beenden · Esc: liegen lassen</translation>
    </message>
    <message>
        <source>Drag: move · Q, E: turn · Enter: apply · Esc: cancel</source>
        <translation>Ziehen: bewegen · Q, E: drehen · Eingabe: anwenden · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click terrain to pick it · Drag it, or one of its points · Q, E: turn · Delete: remove</source>
        <translation>Gelände anklicken · Es selbst oder einen seiner Punkte ziehen · Q, E: drehen · Entf: entfernen</translation>
    </message>
    <message>
        <source>Click to place it, or drag to turn it as you do · Esc: pick and change terrain</source>
        <translation>Klick: platzieren · Ziehen: dabei drehen · Esc: Gelände wählen und ändern</translation>
    </message>
    <message>
        <source>Drag along the part of a wall that it replaces · Esc: pick and change terrain</source>
        <translation>Am zu ersetzenden Mauerstück entlangziehen · Esc: Gelände wählen und ändern</translation>
    </message>
    <message>
        <source>Drag a straight line · Space or right click: corner · Esc: pick and change terrain</source>
        <translation>Gerade Linie ziehen · Leertaste oder Rechtsklick: Ecke · Esc: Gelände wählen und ändern</translation>
    </message>
    <message>
        <source>Drag round its edge · Esc: pick and change terrain</source>
        <translation>Den Umriss nachziehen · Esc: Gelände wählen und ändern</translation>
    </message>
    <message>
        <source>Drag along it · Esc: pick and change terrain</source>
        <translation>Den Verlauf nachziehen · Esc: Gelände wählen und ändern</translation>
    </message>
    <message>
        <source>The Relief of Thornhaven</source>
        <translation>Der Entsatz von Thornhaven</translation>
    </message>
    <message>
        <source>The Horde</source>
        <translation>Die Horde</translation>
    </message>
    <message>
        <source>Thornhaven</source>
        <translation>Thornhaven</translation>
    </message>
    <message>
        <source>Orcs</source>
        <translation>Orks</translation>
    </message>
    <message>
        <source>Humanoids</source>
        <translation>Humanoide</translation>
    </message>
    <message>
        <source>They are -1 to hit in full daylight.</source>
        <translation>Bei vollem Tageslicht treffen sie mit -1.</translation>
    </message>
    <message>
        <source>Scimitar</source>
        <translation>Krummsäbel</translation>
    </message>
    <message>
        <source>Hobgoblins</source>
        <translation>Hobgoblins</translation>
    </message>
    <message>
        <source>Morning star</source>
        <translation>Morgenstern</translation>
    </message>
    <message>
        <source>Orc archers</source>
        <translation>Orkschützen</translation>
    </message>
    <message>
        <source>Hand axe</source>
        <translation>Handaxt</translation>
    </message>
    <message>
        <source>Wolf riders</source>
        <translation>Wolfsreiter</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Speer</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>Biss</translation>
    </message>
    <message>
        <source>Ogres</source>
        <translation>Oger</translation>
    </message>
    <message>
        <source>Giants</source>
        <translation>Riesen</translation>
    </message>
    <message>
        <source>Great club</source>
        <translation>Große Keule</translation>
    </message>
    <message>
        <source>Hill giants</source>
        <translation>Hügelriesen</translation>
    </message>
    <message>
        <source>Hurled rock</source>
        <translation>Wurfstein</translation>
    </message>
    <message>
        <source>Lord</source>
        <translation>Fürst</translation>
    </message>
    <message>
        <source>Long sword</source>
        <translation>Langschwert</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fußvolk</translation>
    </message>
    <message>
        <source>Longbowmen</source>
        <translation>Langbogenschützen</translation>
    </message>
    <message>
        <source>Missile troops</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Short sword</source>
        <translation>Kurzschwert</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Reiterei</translation>
    </message>
    <message>
        <source>Heavy lance</source>
        <translation>Schwere Lanze</translation>
    </message>
    <message>
        <source>Hooves</source>
        <translation>Hufe</translation>
    </message>
    <message>
        <source>The Ford at Elmwater</source>
        <translation>Die Furt von Elmwater</translation>
    </message>
    <message>
        <source>The Free Towns</source>
        <translation>Die Freien Städte</translation>
    </message>
    <message>
        <source>The Red Hand</source>
        <translation>Die Rote Hand</translation>
    </message>
    <message>
        <source>Pikemen</source>
        <translation>Pikeniere</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Pike</translation>
    </message>
    <message>
        <source>Medium foot</source>
        <translation>Mittleres Fußvolk</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Hauptmann</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Bogenschützen</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dolch</translation>
    </message>
    <message>
        <source>Heavy foot</source>
        <translation>Schweres Fußvolk</translation>
    </message>
    <message>
        <source>Medium horse</source>
        <translation>Mittlere Reiterei</translation>
    </message>
    <message>
        <source>Medium lance</source>
        <translation>Mittlere Lanze</translation>
    </message>
    <message>
        <source>The Defence of the March</source>
        <translation>Die Verteidigung der Mark</translation>
    </message>
    <message>
        <source>The March</source>
        <translation>Die Mark</translation>
    </message>
    <message>
        <source>Berserk</source>
        <translation>Kampfrausch</translation>
    </message>
    <message>
        <source>Spears</source>
        <translation>Speere</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <translation>Speerträger</translation>
    </message>
    <message>
        <source>Spears 2</source>
        <translation>Speere 2</translation>
    </message>
    <message>
        <source>Spears 3</source>
        <translation>Speere 3</translation>
    </message>
    <message>
        <source>Longbows</source>
        <translation>Langbögen</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Aufgebot</translation>
    </message>
    <message>
        <source>Clerics</source>
        <translation>Kleriker</translation>
    </message>
    <message>
        <source>Priestess</source>
        <translation>Priesterin</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Streitkolben</translation>
    </message>
    <message>
        <source>Bless</source>
        <translation>Segen</translation>
    </message>
    <message>
        <source>Hold person</source>
        <translation>Person festhalten</translation>
    </message>
    <message>
        <source>Prayer</source>
        <translation>Gebet</translation>
    </message>
    <message>
        <source>Protection from evil</source>
        <translation>Schutz vor Bösem</translation>
    </message>
    <message>
        <source>Flame strike</source>
        <translation>Flammenschlag</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Magier</translation>
    </message>
    <message>
        <source>Quarterstaff</source>
        <translation>Kampfstab</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Wurfpfeil</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Feuerball</translation>
    </message>
    <message>
        <source>Lightning bolt</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Schlaf</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Spinnennetz</translation>
    </message>
    <message>
        <source>Paladin</source>
        <translation>Paladin</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>Waldläufer</translation>
    </message>
    <message>
        <source>Curate</source>
        <translation>Kurat</translation>
    </message>
    <message>
        <source>Druid</source>
        <translation>Druide</translation>
    </message>
    <message>
        <source>Entangle</source>
        <translation>Verstricken</translation>
    </message>
    <message>
        <source>Call lightning</source>
        <translation>Blitze herbeirufen</translation>
    </message>
    <message>
        <source>Claw</source>
        <translation>Klaue</translation>
    </message>
    <message>
        <source>Damage from fire or acid does not regenerate.</source>
        <translation>Schaden durch Feuer oder Säure regeneriert nicht.</translation>
    </message>
    <message>
        <source>Goblins</source>
        <translation>Goblins</translation>
    </message>
    <message>
        <source>Goblins 2</source>
        <translation>Goblins 2</translation>
    </message>
    <message>
        <source>Goblins 3</source>
        <translation>Goblins 3</translation>
    </message>
    <message>
        <source>Orcs 2</source>
        <translation>Orks 2</translation>
    </message>
    <message>
        <source>Giant chief</source>
        <translation>Riesenhäuptling</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>Wölfe</translation>
    </message>
    <message>
        <source>Lying in wait for the longbows.</source>
        <translation>Lauern den Langbögen auf.</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>Gallows Hill</source>
        <translation>Galgenhügel</translation>
    </message>
    <message>
        <source>The Bridge at Saint Odile</source>
        <translation>Die Brücke von Sainte-Odile</translation>
    </message>
    <message>
        <source>The Republic</source>
        <translation>Die Republik</translation>
    </message>
    <message>
        <source>The Margrave</source>
        <translation>Der Markgraf</translation>
    </message>
    <message>
        <source>1st Line</source>
        <translation>1. Linie</translation>
    </message>
    <message>
        <source>Line infantry</source>
        <translation>Linieninfanterie</translation>
    </message>
    <message>
        <source>Bayonet</source>
        <translation>Bajonett</translation>
    </message>
    <message>
        <source>2nd Line</source>
        <translation>2. Linie</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <translation>Grenadiere</translation>
    </message>
    <message>
        <source>Chasseurs</source>
        <translation>Chasseurs</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Leichte Infanterie</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Field guns</source>
        <translation>Feldgeschütze</translation>
    </message>
    <message>
        <source>Hussars</source>
        <translation>Husaren</translation>
    </message>
    <message>
        <source>Sabre</source>
        <translation>Säbel</translation>
    </message>
    <message>
        <source>Volunteers</source>
        <translation>Freiwillige</translation>
    </message>
    <message>
        <source>Fusiliers</source>
        <translation>Füsiliere</translation>
    </message>
    <message>
        <source>Musketeers</source>
        <translation>Musketiere</translation>
    </message>
    <message>
        <source>Jaegers</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Landwehr</source>
        <translation>Landwehr</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>Cuirassiers</source>
        <translation>Kürassiere</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragoner</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Vorhut</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Margrave</source>
        <translation>Markgraf</translation>
    </message>
    <message>
        <source>Peasants</source>
        <translation>Bauern</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Keule</translation>
    </message>
    <message>
        <source>Light foot</source>
        <translation>Leichtes Fußvolk</translation>
    </message>
    <message>
        <source>Halberdiers</source>
        <translation>Hellebardiere</translation>
    </message>
    <message>
        <source>Halberd</source>
        <translation>Hellebarde</translation>
    </message>
    <message>
        <source>Axemen</source>
        <translation>Axtkämpfer</translation>
    </message>
    <message>
        <source>Battle axe</source>
        <translation>Streitaxt</translation>
    </message>
    <message>
        <source>Thrown axe</source>
        <translation>Wurfaxt</translation>
    </message>
    <message>
        <source>Greatswords</source>
        <translation>Zweihandkämpfer</translation>
    </message>
    <message>
        <source>Two-handed sword</source>
        <translation>Zweihänder</translation>
    </message>
    <message>
        <source>Foot knights</source>
        <translation>Ritter zu Fuß</translation>
    </message>
    <message>
        <source>Crossbowmen</source>
        <translation>Armbrustschützen</translation>
    </message>
    <message>
        <source>Arbalesters</source>
        <translation>Arbalestschützen</translation>
    </message>
    <message>
        <source>Slingers</source>
        <translation>Schleuderer</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation>Wurfspeer</translation>
    </message>
    <message>
        <source>Light horse</source>
        <translation>Leichte Reiterei</translation>
    </message>
    <message>
        <source>Light lance</source>
        <translation>Leichte Lanze</translation>
    </message>
    <message>
        <source>Heavy horse</source>
        <translation>Schwere Reiterei</translation>
    </message>
    <message>
        <source>Horse archers</source>
        <translation>Berittene Schützen</translation>
    </message>
    <message>
        <source>Composite bow</source>
        <translation>Kompositbogen</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>Keep them out of woods, marsh and rough ground.</source>
        <translation>Von Wald, Sumpf und unwegsamem Gelände fernhalten.</translation>
    </message>
    <message>
        <source>War elephants</source>
        <translation>Kriegselefanten</translation>
    </message>
    <message>
        <source>Tusks</source>
        <translation>Stoßzähne</translation>
    </message>
    <message>
        <source>Trample</source>
        <translation>Trampeln</translation>
    </message>
    <message>
        <source>Fire panics them, and they trample friend and foe as they flee.</source>
        <translation>Feuer versetzt sie in Panik, und auf der Flucht zertrampeln sie Freund und Feind.</translation>
    </message>
    <message>
        <source>Ballista</source>
        <translation>Balliste</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>Ballista bolt</source>
        <translation>Ballistenbolzen</translation>
    </message>
    <message>
        <source>One engine and its crew, which cannot move and shoot in the same round.</source>
        <translation>Ein Geschütz mit Mannschaft; kann sich nicht in derselben Runde bewegen und schießen.</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Katapult</translation>
    </message>
    <message>
        <source>Catapult stone</source>
        <translation>Katapultstein</translation>
    </message>
    <message>
        <source>One engine and its crew, which cannot shoot at anything nearer than 18 inches.</source>
        <translation>Ein Geschütz mit Mannschaft; kann auf nichts schießen, was näher als 18 Zoll ist.</translation>
    </message>
    <message>
        <source>Trebuchet</source>
        <translation>Tribok</translation>
    </message>
    <message>
        <source>Trebuchet stone</source>
        <translation>Tribokstein</translation>
    </message>
    <message>
        <source>One fixed engine and its crew, which cannot shoot at anything nearer than 24 inches.</source>
        <translation>Ein festes Geschütz mit Mannschaft; kann auf nichts schießen, was näher als 24 Zoll ist.</translation>
    </message>
    <message>
        <source>Battering ram</source>
        <translation>Rammbock</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Ramme</translation>
    </message>
    <message>
        <source>One roofed ram and its crew; the DM decides when a gate gives way.</source>
        <translation>Ein überdachter Rammbock mit Mannschaft; der SL entscheidet, wann ein Tor nachgibt.</translation>
    </message>
    <message>
        <source>High priestess</source>
        <translation>Hohepriesterin</translation>
    </message>
    <message>
        <source>Thieves</source>
        <translation>Diebe</translation>
    </message>
    <message>
        <source>Double their damage when they strike from behind by surprise.</source>
        <translation>Doppelter Schaden, wenn sie überraschend von hinten zuschlagen.</translation>
    </message>
    <message>
        <source>Adventurers</source>
        <translation>Abenteurer</translation>
    </message>
    <message>
        <source>Dwarves</source>
        <translation>Zwerge</translation>
    </message>
    <message>
        <source>Dwarves and elves</source>
        <translation>Zwerge und Elfen</translation>
    </message>
    <message>
        <source>Allow them +1 to hit orcs and goblins, and ogres, trolls and giants -4 to hit them.</source>
        <translation>Sie treffen Orks und Goblins mit +1; Oger, Trolle und Riesen treffen sie mit -4.</translation>
    </message>
    <message>
        <source>Dwarf crossbows</source>
        <translation>Zwergenarmbruster</translation>
    </message>
    <message>
        <source>War hammer</source>
        <translation>Kriegshammer</translation>
    </message>
    <message>
        <source>Dwarf guards</source>
        <translation>Zwergengarde</translation>
    </message>
    <message>
        <source>Military pick</source>
        <translation>Streithacke</translation>
    </message>
    <message>
        <source>Elves</source>
        <translation>Elfen</translation>
    </message>
    <message>
        <source>Elven skill</source>
        <translation>Elfengeschick</translation>
    </message>
    <message>
        <source>Sleep and charm fail against nine in ten of them.</source>
        <translation>Schlaf und Bezauberung versagen bei neun von zehn.</translation>
    </message>
    <message>
        <source>Elf archers</source>
        <translation>Elfenschützen</translation>
    </message>
    <message>
        <source>Halflings</source>
        <translation>Halblinge</translation>
    </message>
    <message>
        <source>Allow them +3 to hit with missiles.</source>
        <translation>Sie treffen im Fernkampf mit +3.</translation>
    </message>
    <message>
        <source>Centaurs</source>
        <translation>Zentauren</translation>
    </message>
    <message>
        <source>Hoof</source>
        <translation>Huf</translation>
    </message>
    <message>
        <source>Kobolds</source>
        <translation>Kobolde</translation>
    </message>
    <message>
        <source>Short spear</source>
        <translation>Kurzspeer</translation>
    </message>
    <message>
        <source>Gnolls</source>
        <translation>Gnolle</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Kriegshippe</translation>
    </message>
    <message>
        <source>Lizard men</source>
        <translation>Echsenmenschen</translation>
    </message>
    <message>
        <source>They swim at 12 inches.</source>
        <translation>Sie schwimmen 12 Zoll weit.</translation>
    </message>
    <message>
        <source>Bugbears</source>
        <translation>Grottenschrate</translation>
    </message>
    <message>
        <source>Stone giants</source>
        <translation>Steinriesen</translation>
    </message>
    <message>
        <source>Hurled boulder</source>
        <translation>Wurffelsen</translation>
    </message>
    <message>
        <source>Frost giants</source>
        <translation>Frostriesen</translation>
    </message>
    <message>
        <source>Great axe</source>
        <translation>Große Axt</translation>
    </message>
    <message>
        <source>Cold does them no harm.</source>
        <translation>Kälte schadet ihnen nicht.</translation>
    </message>
    <message>
        <source>Fire giants</source>
        <translation>Feuerriesen</translation>
    </message>
    <message>
        <source>Great sword</source>
        <translation>Großschwert</translation>
    </message>
    <message>
        <source>Fire does them no harm.</source>
        <translation>Feuer schadet ihnen nicht.</translation>
    </message>
    <message>
        <source>Skeletons</source>
        <translation>Skelette</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>Untote</translation>
    </message>
    <message>
        <source>Rusty blade</source>
        <translation>Rostige Klinge</translation>
    </message>
    <message>
        <source>Edged weapons do half damage; sleep, hold, fear and cold do nothing.</source>
        <translation>Klingenwaffen machen halben Schaden; Schlaf, Festhalten, Furcht und Kälte wirken nicht.</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombies</translation>
    </message>
    <message>
        <source>Fist</source>
        <translation>Faust</translation>
    </message>
    <message>
        <source>They always strike last; sleep, hold, fear and cold do nothing.</source>
        <translation>Sie schlagen immer zuletzt zu; Schlaf, Festhalten, Furcht und Kälte wirken nicht.</translation>
    </message>
    <message>
        <source>Ghouls</source>
        <translation>Ghule</translation>
    </message>
    <message>
        <source>A hit paralyses anyone but an elf who fails a save.</source>
        <translation>Ein Treffer lähmt jeden außer Elfen, dem der Rettungswurf misslingt.</translation>
    </message>
    <message>
        <source>Wights</source>
        <translation>Gruftschrecken</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Berührung</translation>
    </message>
    <message>
        <source>Each hit drains a level, and only silver or magic harms them.</source>
        <translation>Jeder Treffer entzieht eine Stufe, und nur Silber oder Magie verletzt sie.</translation>
    </message>
    <message>
        <source>Wraiths</source>
        <translation>Todesalben</translation>
    </message>
    <message>
        <source>They fly, each hit drains a level, and only silver or magic harms them.</source>
        <translation>Sie fliegen, jeder Treffer entzieht eine Stufe, und nur Silber oder Magie verletzt sie.</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampir</translation>
    </message>
    <message>
        <source>Blow</source>
        <translation>Hieb</translation>
    </message>
    <message>
        <source>Each hit drains two levels, and only magic harms it.</source>
        <translation>Jeder Treffer entzieht zwei Stufen, und nur Magie verletzt ihn.</translation>
    </message>
    <message>
        <source>War dogs</source>
        <translation>Kriegshunde</translation>
    </message>
    <message>
        <source>Dire wolves</source>
        <translation>Schreckenswölfe</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Bären</translation>
    </message>
    <message>
        <source>Giant spiders</source>
        <translation>Riesenspinnen</translation>
    </message>
    <message>
        <source>Anyone bitten must save against poison or die.</source>
        <translation>Wer gebissen wird, muss einen Rettungswurf gegen Gift schaffen oder stirbt.</translation>
    </message>
    <message>
        <source>Giant eagles</source>
        <translation>Riesenadler</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>Kralle</translation>
    </message>
    <message>
        <source>Beak</source>
        <translation>Schnabel</translation>
    </message>
    <message>
        <source>They fly, and move only 3 inches on the ground.</source>
        <translation>Sie fliegen und bewegen sich am Boden nur 3 Zoll.</translation>
    </message>
    <message>
        <source>Minotaurs</source>
        <translation>Minotauren</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Hörner</translation>
    </message>
    <message>
        <source>Griffons</source>
        <translation>Greifen</translation>
    </message>
    <message>
        <source>They fly, and move 12 inches on the ground.</source>
        <translation>Sie fliegen und bewegen sich am Boden 12 Zoll.</translation>
    </message>
    <message>
        <source>Manticore</source>
        <translation>Mantikor</translation>
    </message>
    <message>
        <source>Tail spikes</source>
        <translation>Schwanzstacheln</translation>
    </message>
    <message>
        <source>It flies, and has spikes for four rounds of shooting.</source>
        <translation>Er fliegt und hat Stacheln für vier Runden Beschuss.</translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation>Chimäre</translation>
    </message>
    <message>
        <source>Lion bite</source>
        <translation>Löwenbiss</translation>
    </message>
    <message>
        <source>Dragon bite</source>
        <translation>Drachenbiss</translation>
    </message>
    <message>
        <source>Chimera breath</source>
        <translation>Chimärenodem</translation>
    </message>
    <message>
        <source>It flies, and moves 9 inches on the ground.</source>
        <translation>Sie fliegt und bewegt sich am Boden 9 Zoll.</translation>
    </message>
    <message>
        <source>Hydra</source>
        <translation>Hydra</translation>
    </message>
    <message>
        <source>It loses one head and its bite for each hit die of damage.</source>
        <translation>Je Trefferwürfel Schaden verliert sie einen Kopf und dessen Biss.</translation>
    </message>
    <message>
        <source>Treants</source>
        <translation>Baumhirten</translation>
    </message>
    <message>
        <source>Bough</source>
        <translation>Ast</translation>
    </message>
    <message>
        <source>Fire attacks are +4 to hit them, and they save against fire at -4.</source>
        <translation>Feuerangriffe treffen sie mit +4, und ihre Rettungswürfe gegen Feuer haben -4.</translation>
    </message>
    <message>
        <source>Fire elemental</source>
        <translation>Feuerelementar</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>It cannot cross water, and only weapons of +2 or better harm it.</source>
        <translation>Er kann kein Wasser überqueren, und nur Waffen ab +2 verletzen ihn.</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>Weißer Drache</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Frost breath</source>
        <translation>Frostodem</translation>
    </message>
    <message>
        <source>It flies; its breath is an ancient dragon&apos;s, so lower the damage for a younger one.</source>
        <translation>Er fliegt; sein Odem ist der eines uralten Drachen, für einen jüngeren also den Schaden senken.</translation>
    </message>
    <message>
        <source>Black dragon</source>
        <translation>Schwarzer Drache</translation>
    </message>
    <message>
        <source>Acid breath</source>
        <translation>Säureodem</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>Grüner Drache</translation>
    </message>
    <message>
        <source>Poison breath</source>
        <translation>Giftodem</translation>
    </message>
    <message>
        <source>Blue dragon</source>
        <translation>Blauer Drache</translation>
    </message>
    <message>
        <source>Lightning breath</source>
        <translation>Blitzodem</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <translation>Roter Drache</translation>
    </message>
    <message>
        <source>Fire breath</source>
        <translation>Feuerodem</translation>
    </message>
    <message>
        <source>Wyverns</source>
        <translation>Wyvern</translation>
    </message>
    <message>
        <source>Sting</source>
        <translation>Stachel</translation>
    </message>
    <message>
        <source>They fly, and anyone stung must save against poison or die.</source>
        <translation>Sie fliegen, und wer gestochen wird, muss einen Rettungswurf gegen Gift schaffen oder stirbt.</translation>
    </message>
    <message>
        <source>Hell hounds</source>
        <translation>Höllenhunde</translation>
    </message>
    <message>
        <source>Fiends</source>
        <translation>Unholde</translation>
    </message>
    <message>
        <source>Each can also scorch one foe in reach for 5 hp a round, save for half.</source>
        <translation>Jeder kann zudem einen Gegner in Reichweite für 5 TP je Runde versengen, Rettungswurf halbiert.</translation>
    </message>
    <message>
        <source>Barbed devils</source>
        <translation>Stachelteufel</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Schwanz</translation>
    </message>
    <message>
        <source>Fire does them no harm, and anyone they hit must save or flee.</source>
        <translation>Feuer schadet ihnen nicht, und wen sie treffen, der muss einen Rettungswurf schaffen oder flieht.</translation>
    </message>
    <message>
        <source>Pit fiends</source>
        <translation>Höllenschlundteufel</translation>
    </message>
    <message>
        <source>Jagged club</source>
        <translation>Zackenkeule</translation>
    </message>
    <message>
        <source>Hooked blade</source>
        <translation>Hakenklinge</translation>
    </message>
    <message>
        <source>Wall of fire</source>
        <translation>Feuerwand</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Furcht</translation>
    </message>
    <message>
        <source>They fly, and only weapons of +2 or better harm them.</source>
        <translation>Sie fliegen, und nur Waffen ab +2 verletzen sie.</translation>
    </message>
    <message>
        <source>Lancers</source>
        <translation>Ulanen</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandit</translation>
    </message>
    <message>
        <source>Original edition</source>
        <translation>Originaledition</translation>
    </message>
    <message>
        <source>Berserker (0e)</source>
        <translation>Berserker (0e)</translation>
    </message>
    <message>
        <source>Brigand</source>
        <translation>Räuber</translation>
    </message>
    <message>
        <source>Buccaneer</source>
        <translation>Freibeuter</translation>
    </message>
    <message>
        <source>Caveman</source>
        <translation>Höhlenmensch</translation>
    </message>
    <message>
        <source>Dervish</source>
        <translation>Derwisch</translation>
    </message>
    <message>
        <source>Merman</source>
        <translation>Meermann</translation>
    </message>
    <message>
        <source>Nomad</source>
        <translation>Nomade</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Recke</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Superheld</translation>
    </message>
    <message>
        <source>Kobold (0e)</source>
        <translation>Kobold (0e)</translation>
    </message>
    <message>
        <source>Goblin (0e)</source>
        <translation>Goblin (0e)</translation>
    </message>
    <message>
        <source>Orc (0e)</source>
        <translation>Ork (0e)</translation>
    </message>
    <message>
        <source>Hobgoblin (0e)</source>
        <translation>Hobgoblin (0e)</translation>
    </message>
    <message>
        <source>Gnoll (0e)</source>
        <translation>Gnoll (0e)</translation>
    </message>
    <message>
        <source>Bugbear (0e)</source>
        <translation>Grottenschrat (0e)</translation>
    </message>
    <message>
        <source>Lizard man (0e)</source>
        <translation>Echsenmensch (0e)</translation>
    </message>
    <message>
        <source>Ogre (0e)</source>
        <translation>Oger (0e)</translation>
    </message>
    <message>
        <source>Ogre mage</source>
        <translation>Ogermagier</translation>
    </message>
    <message>
        <source>Troll (0e)</source>
        <translation>Troll (0e)</translation>
    </message>
    <message>
        <source>Hill giant (0e)</source>
        <translation>Hügelriese (0e)</translation>
    </message>
    <message>
        <source>Stone giant (0e)</source>
        <translation>Steinriese (0e)</translation>
    </message>
    <message>
        <source>Frost giant (0e)</source>
        <translation>Frostriese (0e)</translation>
    </message>
    <message>
        <source>Fire giant (0e)</source>
        <translation>Feuerriese (0e)</translation>
    </message>
    <message>
        <source>Cloud giant</source>
        <translation>Wolkenriese</translation>
    </message>
    <message>
        <source>Storm giant</source>
        <translation>Sturmriese</translation>
    </message>
    <message>
        <source>Ettin</source>
        <translation>Ettin</translation>
    </message>
    <message>
        <source>Dwarf (0e)</source>
        <translation>Zwerg (0e)</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Gnom</translation>
    </message>
    <message>
        <source>Elf (0e)</source>
        <translation>Elf (0e)</translation>
    </message>
    <message>
        <source>Halfling (0e)</source>
        <translation>Halbling (0e)</translation>
    </message>
    <message>
        <source>Nixie</source>
        <translation>Nixe</translation>
    </message>
    <message>
        <source>Pixie</source>
        <translation>Pixie</translation>
    </message>
    <message>
        <source>Dryad</source>
        <translation>Dryade</translation>
    </message>
    <message>
        <source>Centaur (0e)</source>
        <translation>Zentaur (0e)</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Treant (0e)</source>
        <translation>Baumhirte (0e)</translation>
    </message>
    <message>
        <source>Skeleton (0e)</source>
        <translation>Skelett (0e)</translation>
    </message>
    <message>
        <source>Zombie (0e)</source>
        <translation>Zombie (0e)</translation>
    </message>
    <message>
        <source>Ghoul (0e)</source>
        <translation>Ghul (0e)</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Wight (0e)</source>
        <translation>Gruftschrecken (0e)</translation>
    </message>
    <message>
        <source>Wraith (0e)</source>
        <translation>Todesalb (0e)</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Mumie</translation>
    </message>
    <message>
        <source>Spectre</source>
        <translation>Schreckgespenst</translation>
    </message>
    <message>
        <source>Vampire (0e)</source>
        <translation>Vampir (0e)</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Lich</translation>
    </message>
    <message>
        <source>Wererat</source>
        <translation>Werratte</translation>
    </message>
    <message>
        <source>Werewolf</source>
        <translation>Werwolf</translation>
    </message>
    <message>
        <source>Wereboar</source>
        <translation>Wereber</translation>
    </message>
    <message>
        <source>Weretiger</source>
        <translation>Wertiger</translation>
    </message>
    <message>
        <source>Werebear</source>
        <translation>Werbär</translation>
    </message>
    <message>
        <source>Cockatrice</source>
        <translation>Schreckhahn</translation>
    </message>
    <message>
        <source>Basilisk</source>
        <translation>Basilisk</translation>
    </message>
    <message>
        <source>Medusa</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Gorgon</source>
        <translation>Gorgone</translation>
    </message>
    <message>
        <source>Manticore (0e)</source>
        <translation>Mantikor (0e)</translation>
    </message>
    <message>
        <source>Chimera (0e)</source>
        <translation>Chimäre (0e)</translation>
    </message>
    <message>
        <source>Wyvern (0e)</source>
        <translation>Wyvern (0e)</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Gargyl</translation>
    </message>
    <message>
        <source>Harpy</source>
        <translation>Harpyie</translation>
    </message>
    <message>
        <source>Minotaur (0e)</source>
        <translation>Minotaurus (0e)</translation>
    </message>
    <message>
        <source>Owlbear</source>
        <translation>Eulenbär</translation>
    </message>
    <message>
        <source>Hell hound (0e)</source>
        <translation>Höllenhund (0e)</translation>
    </message>
    <message>
        <source>Blink dog</source>
        <translation>Flimmerhund</translation>
    </message>
    <message>
        <source>Phase spider</source>
        <translation>Phasenspinne</translation>
    </message>
    <message>
        <source>Doppelganger</source>
        <translation>Doppelgänger</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamander</translation>
    </message>
    <message>
        <source>Roper</source>
        <translation>Seiler</translation>
    </message>
    <message>
        <source>Rust monster</source>
        <translation>Rostmonster</translation>
    </message>
    <message>
        <source>Stirge</source>
        <translation>Blutmücke</translation>
    </message>
    <message>
        <source>Will-o’-wisp</source>
        <translation>Irrlicht</translation>
    </message>
    <message>
        <source>Purple worm</source>
        <translation>Purpurwurm</translation>
    </message>
    <message>
        <source>Hydra, five heads</source>
        <translation>Hydra, fünf Köpfe</translation>
    </message>
    <message>
        <source>Hydra, eight heads</source>
        <translation>Hydra, acht Köpfe</translation>
    </message>
    <message>
        <source>Hydra, twelve heads</source>
        <translation>Hydra, zwölf Köpfe</translation>
    </message>
    <message>
        <source>White dragon (0e)</source>
        <translation>Weißer Drache (0e)</translation>
    </message>
    <message>
        <source>Black dragon (0e)</source>
        <translation>Schwarzer Drache (0e)</translation>
    </message>
    <message>
        <source>Green dragon (0e)</source>
        <translation>Grüner Drache (0e)</translation>
    </message>
    <message>
        <source>Blue dragon (0e)</source>
        <translation>Blauer Drache (0e)</translation>
    </message>
    <message>
        <source>Red dragon (0e)</source>
        <translation>Roter Drache (0e)</translation>
    </message>
    <message>
        <source>Gold dragon</source>
        <translation>Golddrache</translation>
    </message>
    <message>
        <source>Pegasus</source>
        <translation>Pegasus</translation>
    </message>
    <message>
        <source>Hippogriff</source>
        <translation>Hippogreif</translation>
    </message>
    <message>
        <source>Griffon (0e)</source>
        <translation>Greif (0e)</translation>
    </message>
    <message>
        <source>Roc</source>
        <translation>Roch</translation>
    </message>
    <message>
        <source>Djinni</source>
        <translation>Dschinn</translation>
    </message>
    <message>
        <source>Efreeti</source>
        <translation>Ifrit</translation>
    </message>
    <message>
        <source>Invisible stalker</source>
        <translation>Unsichtbarer Pirscher</translation>
    </message>
    <message>
        <source>Earth elemental</source>
        <translation>Erdelementar</translation>
    </message>
    <message>
        <source>Fire demon</source>
        <translation>Feuerdämon</translation>
    </message>
    <message>
        <source>Flesh golem</source>
        <translation>Fleischgolem</translation>
    </message>
    <message>
        <source>Grey ooze</source>
        <translation>Grauschlick</translation>
    </message>
    <message>
        <source>Gelatinous cube</source>
        <translation>Gallertwürfel</translation>
    </message>
    <message>
        <source>Ochre jelly</source>
        <translation>Ockergallerte</translation>
    </message>
    <message>
        <source>Black pudding</source>
        <translation>Schwarzer Blob</translation>
    </message>
    <message>
        <source>Giant rat</source>
        <translation>Riesenratte</translation>
    </message>
    <message>
        <source>Giant centipede</source>
        <translation>Riesenhundertfüßer</translation>
    </message>
    <message>
        <source>Large spider</source>
        <translation>Große Spinne</translation>
    </message>
    <message>
        <source>Giant ant</source>
        <translation>Riesenameise</translation>
    </message>
    <message>
        <source>Giant wasp</source>
        <translation>Riesenwespe</translation>
    </message>
    <message>
        <source>Giant scorpion</source>
        <translation>Riesenskorpion</translation>
    </message>
    <message>
        <source>Giant tick</source>
        <translation>Riesenzecke</translation>
    </message>
    <message>
        <source>Giant toad</source>
        <translation>Riesenkröte</translation>
    </message>
    <message>
        <source>Giant lizard</source>
        <translation>Riesenechse</translation>
    </message>
    <message>
        <source>Giant snake</source>
        <translation>Riesenschlange</translation>
    </message>
    <message>
        <source>Giant weasel</source>
        <translation>Riesenwiesel</translation>
    </message>
    <message>
        <source>Giant slug</source>
        <translation>Riesenschnecke</translation>
    </message>
    <message>
        <source>Wolf (0e)</source>
        <translation>Wolf (0e)</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Eber</translation>
    </message>
    <message>
        <source>Ape</source>
        <translation>Menschenaffe</translation>
    </message>
    <message>
        <source>Warhorse</source>
        <translation>Streitross</translation>
    </message>
    <message>
        <source>Blessed</source>
        <translation>Gesegnet</translation>
    </message>
    <message>
        <source>B</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Verflucht</translation>
    </message>
    <message>
        <source>C</source>
        <translation>Vf</translation>
    </message>
    <message>
        <source>Aided by prayer</source>
        <translation>Durch Gebet gestärkt</translation>
    </message>
    <message>
        <source>Pr</source>
        <translation>Gb</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>P</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Hasted</source>
        <translation>Beschleunigt</translation>
    </message>
    <message>
        <source>Ha</source>
        <translation>Ha</translation>
    </message>
    <message>
        <source>Slowed</source>
        <translation>Verlangsamt</translation>
    </message>
    <message>
        <source>Sl</source>
        <translation>La</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Unsichtbar</translation>
    </message>
    <message>
        <source>I</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Geblendet</translation>
    </message>
    <message>
        <source>Bl</source>
        <translation>Bl</translation>
    </message>
    <message>
        <source>Entangled</source>
        <translation>Verstrickt</translation>
    </message>
    <message>
        <source>E</source>
        <translation>Vs</translation>
    </message>
    <message>
        <source>Webbed</source>
        <translation>Im Netz</translation>
    </message>
    <message>
        <source>W</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Festgehalten</translation>
    </message>
    <message>
        <source>H</source>
        <translation>Fe</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Schlafend</translation>
    </message>
    <message>
        <source>Zz</source>
        <translation>Zz</translation>
    </message>
    <message>
        <source>Nauseated</source>
        <translation>Übelkeit</translation>
    </message>
    <message>
        <source>N</source>
        <translation>Ü</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>Fliehend</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Delayed fireball</source>
        <translation>Verzögerter Feuerball</translation>
    </message>
    <message>
        <source>Cone of cold</source>
        <translation>Kältekegel</translation>
    </message>
    <message>
        <source>Ice storm</source>
        <translation>Eissturm</translation>
    </message>
    <message>
        <source>Cloudkill</source>
        <translation>Todeswolke</translation>
    </message>
    <message>
        <source>Stinking cloud</source>
        <translation>Stinkende Wolke</translation>
    </message>
    <message>
        <source>Insect plague</source>
        <translation>Insektenplage</translation>
    </message>
    <message>
        <source>Ring of fire</source>
        <translation>Feuerring</translation>
    </message>
    <message>
        <source>Blade barrier</source>
        <translation>Klingenbarriere</translation>
    </message>
    <message>
        <source>Wall of ice</source>
        <translation>Eiswand</translation>
    </message>
    <message>
        <source>Wall of stone</source>
        <translation>Steinwand</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Verlangsamen</translation>
    </message>
    <message>
        <source>Haste</source>
        <translation>Hast</translation>
    </message>
    <message>
        <source>Invisibility</source>
        <translation>Unsichtbarkeit</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Fluch</translation>
    </message>
    <message>
        <source>Broad sword</source>
        <translation>Breitschwert</translation>
    </message>
    <message>
        <source>Bastard sword</source>
        <translation>Bastardschwert</translation>
    </message>
    <message>
        <source>Flail</source>
        <translation>Flegel</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Dreizack</translation>
    </message>
    <message>
        <source>Glaive</source>
        <translation>Glefe</translation>
    </message>
    <message>
        <source>Thrown dagger</source>
        <translation>Wurfdolch</translation>
    </message>
    <message>
        <source>Thrown spear</source>
        <translation>Geworfener Speer</translation>
    </message>
    <message>
        <source>axe</source>
        <translation>Axt</translation>
    </message>
    <message>
        <source>ballista</source>
        <translation>Balliste</translation>
    </message>
    <message>
        <source>banner</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>beast</source>
        <translation>Bestie</translation>
    </message>
    <message>
        <source>bicorne</source>
        <translation>Zweispitz</translation>
    </message>
    <message>
        <source>bow</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>bugle</source>
        <translation>Signalhorn</translation>
    </message>
    <message>
        <source>cannon</source>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>chariot</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>claws</source>
        <translation>Klauen</translation>
    </message>
    <message>
        <source>cleric</source>
        <translation>Priester</translation>
    </message>
    <message>
        <source>crossbow</source>
        <translation>Armbrust</translation>
    </message>
    <message>
        <source>dagger</source>
        <translation>Dolch</translation>
    </message>
    <message>
        <source>demon</source>
        <translation>Dämon</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>dwarf</source>
        <translation>Zwerg</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>elf</source>
        <translation>Elf</translation>
    </message>
    <message>
        <source>flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>Fußsoldat</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>Riese</translation>
    </message>
    <message>
        <source>goblin</source>
        <translation>Goblin</translation>
    </message>
    <message>
        <source>grenade</source>
        <translation>Granate</translation>
    </message>
    <message>
        <source>halberd</source>
        <translation>Hellebarde</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>Helm</translation>
    </message>
    <message>
        <source>horse-archer</source>
        <translation>Reiterschütze</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>javelin</source>
        <translation>Wurfspeer</translation>
    </message>
    <message>
        <source>lance</source>
        <translation>Lanze</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>mace</source>
        <translation>Streitkolben</translation>
    </message>
    <message>
        <source>musket</source>
        <translation>Muskete</translation>
    </message>
    <message>
        <source>orc</source>
        <translation>Ork</translation>
    </message>
    <message>
        <source>party</source>
        <translation>Heldengruppe</translation>
    </message>
    <message>
        <source>peasant</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>pike</source>
        <translation>Pike</translation>
    </message>
    <message>
        <source>ram</source>
        <translation>Widder</translation>
    </message>
    <message>
        <source>sabre</source>
        <translation>Säbel</translation>
    </message>
    <message>
        <source>serpent</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>shako</source>
        <translation>Tschako</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>siege</source>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>spear</source>
        <translation>Speer</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>swords</source>
        <translation>Schwerter</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>Untoter</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>wizard</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>%1: %2 left of a move of %3</source>
        <translation>%1: noch %2 von %3 Bewegung</translation>
    </message>
    <message>
        <source>%1: a move of %2</source>
        <translation>%1: %2 Bewegung</translation>
    </message>
    <message>
        <source>the ground adds %1</source>
        <translation>das Gelände kostet %1 mehr</translation>
    </message>
    <message>
        <source>Armour (AC {ac})</source>
        <translation>Rüstung (RK {ac})</translation>
    </message>
</context>
</TS>
