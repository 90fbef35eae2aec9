<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Sandtable</name>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Bataille</translation>
    </message>
    <message>
        <source>Next &amp;Round</source>
        <translation>&amp;Round suivant</translation>
    </message>
    <message>
        <source>Next &amp;Phase</source>
        <translation>&amp;Phase suivante</translation>
    </message>
    <message>
        <source>&amp;Next Counter to Act</source>
        <translation>Pion &amp;suivant à activer</translation>
    </message>
    <message>
        <source>&amp;End the Battle…</source>
        <translation>&amp;Terminer la bataille…</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>Re&amp;lecture</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Moment…</source>
        <translation>&amp;Marquer ce moment…</translation>
    </message>
    <message>
        <source>A&amp;fter-Action Report…</source>
        <translation>Rapport de &amp;bataille…</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>É&amp;chelle…</translation>
    </message>
    <message>
        <source>Name, &amp;Table and Clock…</source>
        <translation>&amp;Nom, table et horloge…</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>Rè&amp;gles maison…</translation>
    </message>
    <message>
        <source>&amp;Add Side…</source>
        <translation>&amp;Ajouter un camp…</translation>
    </message>
    <message>
        <source>Spread &amp;Out Crowded Stacks</source>
        <translation>Disp&amp;erser les piles surchargées</translation>
    </message>
    <message>
        <source>Book of &amp;War Conversion Table…</source>
        <translation>Table de conversion Book of &amp;War…</translation>
    </message>
    <message>
        <source>Test a &amp;Die…</source>
        <translation>Tester un &amp;dé…</translation>
    </message>
    <message>
        <source>Usage: sandtable [FILE]        opens the window</source>
        <translation>Usage&#xa0;: sandtable [FICHIER]     ouvre la fenêtre</translation>
    </message>
    <message>
        <source>       sandtable COMMAND …     needs no display; each has --help and --json</source>
        <translation>        sandtable COMMANDE …    sans affichage&#xa0;; chacune accepte --help et --json</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Écrire en JSON.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Usage&#xa0;: %1 [options]</translation>
    </message>
    <message>
        <source>%1 is missing. Usage: %2</source>
        <translation>Il manque %1. Usage&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Usage: %2</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop. Usage&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file. Try sandtable --help.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une commande ni un fichier. Essayez sandtable --help.</translation>
    </message>
    <message>
        <source>%1 (--%2)</source>
        <translation>%1 (--%2)</translation>
    </message>
    <message>
        <source>Its name, or its place in the campaign from 1. By default, the one that was open.</source>
        <translation>Son nom, ou son rang dans la campagne à partir de 1. Par défaut, celle qui était ouverte.</translation>
    </message>
    <message>
        <source>How many to use. By default, one for each core. It does not change the answer.</source>
        <translation>Combien en utiliser. Par défaut, un par cœur. Le résultat n’en dépend pas.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Données à exporter</translation>
    </message>
    <message>
        <source>%1 should end in .csv.</source>
        <translation>%1 doit se terminer par .csv.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Fichier écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Writes the roster, losses or log as CSV.</source>
        <translation>Écrit la liste d’armée, les pertes ou le journal en CSV.</translation>
    </message>
    <message>
        <source>--square is for a Universal VTT file, and --map-width for a picture.</source>
        <translation>--square s’applique à un fichier Universal VTT, et --map-width à une image.</translation>
    </message>
    <message>
        <source>The map does not say how large a square is, so it is taken for a table inch, %1. Give --square or --ground for another.</source>
        <translation>La carte ne donne pas la taille d’une case&#xa0;: on prend un pouce de table, soit %1. Pour une autre, indiquez --square ou --ground.</translation>
    </message>
    <message>
        <source>%1 exists already. Add --force to replace it.</source>
        <translation>%1 existe déjà. Ajoutez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>Over the stacking maximum, and marked as crowded: %1.</source>
        <translation>Empilement maximal dépassé, surcharge signalée&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Made %1, with %n counter(s).</source>
        <translation>
            <numerusform>%1 créé, avec %n pion.</numerusform>
            <numerusform>%1 créé, avec %n pions.</numerusform>
        </translation>
    </message>
    <message>
        <source>Standing army: %1</source>
        <translation>Armée permanente&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) at %1%</source>
        <translation>
            <numerusform>%n figurine à %1&#xa0;%</numerusform>
            <numerusform>%n figurines à %1&#xa0;%</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) of your own.</source>
        <translation>
            <numerusform>%n créature personnelle.</numerusform>
            <numerusform>%n créatures personnelles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drew %1.</source>
        <translation>Image créée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A CSV file with a row for each counter.</source>
        <translation>Un fichier CSV avec une ligne par pion.</translation>
    </message>
    <message>
        <source>A CSV file with a row for each of your own creatures.</source>
        <translation>Un fichier CSV avec une ligne par créature personnelle.</translation>
    </message>
    <message>
        <source>A PNG, JPEG, WebP, SVG or Universal VTT map.</source>
        <translation>Une carte PNG, JPEG, WebP, SVG ou Universal VTT.</translation>
    </message>
    <message>
        <source>How wide a picture is on the table (default 48).</source>
        <translation>Largeur de l’image sur la table (48 par défaut).</translation>
    </message>
    <message>
        <source>The ground across a square of a Universal VTT map, such as 5ft.</source>
        <translation>Largeur au sol d’une case de carte Universal VTT, par exemple 5ft.</translation>
    </message>
    <message>
        <source>d20 (the default), book-of-war, hearts-of-tin or army-tactics.</source>
        <translation>d20 (par défaut), book-of-war, hearts-of-tin ou army-tactics.</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>Remplacer OUT s’il existe.</translation>
    </message>
    <message>
        <source>Makes a campaign of one battle.</source>
        <translation>Crée une campagne d’une seule bataille.</translation>
    </message>
    <message>
        <source>Lists what a campaign holds.</source>
        <translation>Liste le contenu d’une campagne.</translation>
    </message>
    <message>
        <source>Draws the battle.</source>
        <translation>Dessine la bataille.</translation>
    </message>
    <message>
        <source>Only what the players may know.</source>
        <translation>Seulement ce que les joueurs peuvent savoir.</translation>
    </message>
    <message>
        <source>battle (the default) or table.</source>
        <translation>battle (par défaut) ou table.</translation>
    </message>
    <message>
        <source>In pixels (default 1920x1080).</source>
        <translation>En pixels (1920x1080 par défaut).</translation>
    </message>
    <message>
        <source>--duel takes two units, with a comma between.</source>
        <translation>--duel attend deux unités, séparées par une virgule.</translation>
    </message>
    <message numerus="yes">
        <source>%n play-out(s)</source>
        <translation>
            <numerusform>%n simulation</numerusform>
            <numerusform>%n simulations</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins %2 ± %3, and loses %4 of its strength (%5% to %6% in four runs of five).</source>
        <translation>%1&#xa0;: victoire à %2 ± %3, et perte de %4 des forces (de %5&#xa0;% à %6&#xa0;% quatre fois sur cinq).</translation>
    </message>
    <message>
        <source>Undecided: %1</source>
        <translation>Issue indécise&#xa0;: %1</translation>
    </message>
    <message>
        <source>It lasts about %1 rounds (%2 to %3).</source>
        <translation>Durée&#xa0;: environ %1 rounds (de %2 à %3).</translation>
    </message>
    <message>
        <source>Chance to survive</source>
        <translation>Chances de survie</translation>
    </message>
    <message>
        <source>Has the computer play the battle out many times.</source>
        <translation>Fait jouer la bataille de nombreuses fois par l’ordinateur.</translation>
    </message>
    <message>
        <source>How many times (default 1000).</source>
        <translation>Combien de fois (1000 par défaut).</translation>
    </message>
    <message>
        <source>The same seed gives the same answer (default 1).</source>
        <translation>La même graine donne le même résultat (1 par défaut).</translation>
    </message>
    <message>
        <source>Only these two, face to face: names or #ids, with a comma between.</source>
        <translation>Ces deux-là seulement, face à face&#xa0;: noms ou #id, séparés par une virgule.</translation>
    </message>
    <message>
        <source>Turns off: %1</source>
        <translation>Désactive&#xa0;: %1</translation>
    </message>
    <message>
        <source>--back-offset is two numbers of millimetres, right and down, like 1.5,-0.25.</source>
        <translation>--back-offset attend deux nombres en millimètres, vers la droite et vers le bas, comme 1.5,-0.25.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this print.</source>
        <translation>--%1 ne s’applique pas à cette impression.</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Document à imprimer</translation>
    </message>
    <message>
        <source>Only these counters: names or #ids, with commas between.</source>
        <translation>Ces pions seulement&#xa0;: noms ou #id, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Moves the backs right and down, in mm, as a back is read.</source>
        <translation>Décale les versos vers la droite et le bas, en mm, dans le sens de lecture du verso.</translation>
    </message>
    <message>
        <source>Prints counters, map, templates, tables, roster, report or alignment to PDF, SVG or PNG.</source>
        <translation>Imprime counters, map, templates, tables, roster, report ou alignment en PDF, SVG ou PNG.</translation>
    </message>
    <message>
        <source>There is no creature called “%1”. Leave the name out to rate them all.</source>
        <translation>Aucune créature ne s’appelle «&#xa0;%1&#xa0;». Omettez le nom pour toutes les évaluer.</translation>
    </message>
    <message>
        <source>EHD</source>
        <translation>EHD</translation>
    </message>
    <message>
        <source>In its source</source>
        <translation>Dans sa source</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>PX</translation>
    </message>
    <message>
        <source>Monstermark</source>
        <translation>Monstermark</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Rates one creature, or all, by simulated fights.</source>
        <translation>Évalue une créature, ou toutes, par des combats simulés.</translation>
    </message>
    <message>
        <source>A CSV file of creatures, in place of the built-in ones.</source>
        <translation>Un fichier CSV de créatures, à la place de celles fournies.</translation>
    </message>
    <message>
        <source>Fights a point (default 1000).</source>
        <translation>Combats par point (1000 par défaut).</translation>
    </message>
    <message>
        <source>The fighters’ armour: leather, chain (the default) or plate.</source>
        <translation>L’armure des guerriers&#xa0;: leather, chain (par défaut) ou plate.</translation>
    </message>
    <message>
        <source>Their chance of a plus at each level (default 15).</source>
        <translation>Leur chance d’un bonus magique à chaque niveau (15 par défaut).</translation>
    </message>
    <message>
        <source>Only those whose rating differs from the file’s.</source>
        <translation>Seulement celles dont l’évaluation diffère de celle du fichier.</translation>
    </message>
    <message>
        <source>Who acts: names or #ids, with commas between</source>
        <translation>Qui agit&#xa0;: noms ou #id, séparés par des virgules</translation>
    </message>
    <message>
        <source>There is no procedure “%1”. Leave it out to list them.</source>
        <translation>Il n’y a pas de procédure «&#xa0;%1&#xa0;». Omettez-la pour en voir la liste.</translation>
    </message>
    <message>
        <source>“%1” is not an input. Write it as name=value.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un paramètre. Écrivez-le sous la forme nom=valeur.</translation>
    </message>
    <message>
        <source>Say who acts, with unit=NAME.</source>
        <translation>Indiquez qui agit, avec unit=NOM.</translation>
    </message>
    <message>
        <source>%1 is not open to %2.</source>
        <translation>%1 n’est pas possible pour&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Say where to aim it, with x= and y= in table inches.</source>
        <translation>Indiquez où viser, avec x= et y= en pouces de table.</translation>
    </message>
    <message>
        <source>--seed takes a whole number of 0 or more.</source>
        <translation>--seed attend un entier positif ou nul.</translation>
    </message>
    <message>
        <source>Another roll is needed: %1. Add it to --dice, or add --seed to have the rest rolled.</source>
        <translation>Il faut un autre jet&#xa0;: %1. Ajoutez-le à --dice, ou ajoutez --seed pour faire lancer le reste.</translation>
    </message>
    <message>
        <source>Runs one of the rulebook’s procedures, or lists them with their inputs.</source>
        <translation>Exécute une procédure des règles, ou les liste avec leurs paramètres.</translation>
    </message>
    <message>
        <source>Real dice, in the order that they are rolled, such as 13,2.</source>
        <translation>Vrais dés, dans l’ordre des jets, par exemple 13,2.</translation>
    </message>
    <message>
        <source>Roll from this seed instead of the battle’s own dice.</source>
        <translation>Lancer à partir de cette graine, et non avec les dés de la bataille.</translation>
    </message>
    <message>
        <source>Save the result here. Without it, nothing is changed.</source>
        <translation>Enregistrer le résultat ici. Sans cela, rien n’est modifié.</translation>
    </message>
    <message numerus="yes">
        <source>Hits by %n attacker(s), for each number needed:</source>
        <translation>
            <numerusform>Touches de %n attaquant, selon le score requis&#xa0;:</numerusform>
            <numerusform>Touches de %n attaquants, selon le score requis&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>noun</comment>
        <translation>Jet</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1. %2.</translation>
    </message>
    <message>
        <source>Say how many attack, with --attackers.</source>
        <translation>Indiquez le nombre d’attaquants, avec --attackers.</translation>
    </message>
    <message>
        <source>Give both --need and --roll, or neither for the whole table.</source>
        <translation>Donnez à la fois --need et --roll, ou aucun des deux pour toute la table.</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>What one inch stands for, such as 10yd (the default), 5ft or 2m.</source>
        <translation>Ce que représente un pouce, par exemple 10yd (par défaut), 5ft ou 2m.</translation>
    </message>
    <message>
        <source>The figure ratio, such as 20 (the default) or 1:20.</source>
        <translation>Le ratio des figurines, par exemple 20 (par défaut) ou 1:20.</translation>
    </message>
    <message>
        <source>Ranges are 10 ft to a listed inch, not 10 yd.</source>
        <translation>Les portées valent 10 ft par pouce indiqué, et non 10 yd.</translation>
    </message>
    <message>
        <source>A listed area, in inches (default 4).</source>
        <translation>Une zone indiquée, en pouces (4 par défaut).</translation>
    </message>
    <message>
        <source>A listed range, in inches (default 12).</source>
        <translation>Une portée indiquée, en pouces (12 par défaut).</translation>
    </message>
    <message>
        <source>Works out a scale.</source>
        <translation>Calcule une échelle.</translation>
    </message>
    <message>
        <source>Reads the hit tables: one result, or the whole table.</source>
        <translation>Lit les tables de touches&#xa0;: un résultat, ou toute la table.</translation>
    </message>
    <message>
        <source>How many attack, up to a million.</source>
        <translation>Le nombre d’attaquants, jusqu’à un million.</translation>
    </message>
    <message>
        <source>The number that each needs on a d20.</source>
        <translation>Le score requis pour chacun sur un d20.</translation>
    </message>
    <message>
        <source>The d20 that was rolled.</source>
        <translation>Le résultat du d20.</translation>
    </message>
    <message>
        <source>Works out the Book of War’s d6 targets.</source>
        <translation>Calcule les seuils au d6 de Book of War.</translation>
    </message>
    <message>
        <source>Sides of the hit and damage die (default 6).</source>
        <translation>Faces du dé de vie et de dégâts (6 par défaut).</translation>
    </message>
    <message>
        <source>Rounds to a turn, from 1 to 6 (default 3).</source>
        <translation>Rounds par tour, de 1 à 6 (3 par défaut).</translation>
    </message>
    <message>
        <source>Men along a figure’s front (default 5).</source>
        <translation>Hommes de front par figurine (5 par défaut).</translation>
    </message>
    <message>
        <source>Men to a figure (default 10).</source>
        <translation>Hommes par figurine (10 par défaut).</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campagne</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Édi&amp;tion</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Re-r&amp;oll</source>
        <translation>Re&amp;lancer</translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation>Changer l’échelle</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Round suivant</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Lancer la bataille</translation>
    </message>
    <message>
        <source>Co&amp;mputer</source>
        <translation>&amp;Ordinateur</translation>
    </message>
    <message>
        <source>&amp;Who Plays Each Side</source>
        <translation>&amp;Qui joue chaque camp</translation>
    </message>
    <message>
        <source>&amp;Play Its Turn</source>
        <translation>&amp;Jouer son tour</translation>
    </message>
    <message>
        <source>Play One &amp;Step</source>
        <translation>Jouer &amp;une étape</translation>
    </message>
    <message>
        <source>Play the Selected &amp;Counters</source>
        <translation>Jouer les pions &amp;sélectionnés</translation>
    </message>
    <message>
        <source>Resolve &amp;All Engagements</source>
        <translation>Résoudre &amp;tous les engagements</translation>
    </message>
    <message>
        <source>&amp;Forecast…</source>
        <translation>&amp;Pronostic…</translation>
    </message>
    <message>
        <source>&amp;Duel of the Selected Two…</source>
        <translation>&amp;Duel des deux pions sélectionnés…</translation>
    </message>
    <message>
        <source>&amp;Bestiary and Ratings…</source>
        <translation>&amp;Bestiaire et évaluations…</translation>
    </message>
    <message>
        <source>Drag to move this panel to another edge</source>
        <translation>Faire glisser pour placer ce panneau sur un autre bord</translation>
    </message>
    <message>
        <source>Put Them &amp;Back</source>
        <translation>&amp;Remettre en place</translation>
    </message>
    <message>
        <source>Go to: %1</source>
        <translation>Aller à&#xa0;: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>%1 has been changed by another program. Saving will ask before it replaces that.</source>
        <translation>Un autre programme a modifié %1. Une confirmation sera demandée avant de le remplacer.</translation>
    </message>
    <message>
        <source>Open That Version</source>
        <translation>Ouvrir cette version</translation>
    </message>
    <message>
        <source>The recovery journal cannot be written (%1), so a crash would lose what is not saved.</source>
        <translation>Impossible d’écrire le journal de récupération (%1)&#xa0;: un plantage ferait perdre ce qui n’est pas enregistré.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Nouvelle bataille</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Sandtable campaigns (*.sandtable *.json);;All files (*)</source>
        <translation>Campagnes Sandtable (*.sandtable *.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Cannot Open</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>%1

Open one of its earlier versions?</source>
        <translation>%1

Ouvrir une de ses versions antérieures&#xa0;?</translation>
    </message>
    <message>
        <source>Earlier Versions</source>
        <translation>Versions antérieures</translation>
    </message>
    <message>
        <source>There are none yet. Each save keeps the version that it replaces.</source>
        <translation>Il n’y en a pas encore. Chaque enregistrement conserve la version qu’il remplace.</translation>
    </message>
    <message>
        <source>The earlier versions of %1:</source>
        <translation>Versions antérieures de %1&#xa0;:</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Échec de l’enregistrement</translation>
    </message>
    <message>
        <source>%1

Any earlier file is unchanged, and the campaign is still open. Try Save As, in another place.</source>
        <translation>%1

Tout fichier antérieur est intact, et la campagne reste ouverte. Essayez «&#xa0;Enregistrer sous&#xa0;», à un autre endroit.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Sandtable campaigns (*.sandtable)</source>
        <translation>Campagnes Sandtable (*.sandtable)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Language and Look…</source>
        <translation>&amp;Langue et apparence…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;New Campaign</source>
        <translation>&amp;Nouvelle campagne</translation>
    </message>
    <message>
        <source>Open an &amp;Example</source>
        <translation>Ouvrir un e&amp;xemple</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>&amp;Versions antérieures…</translation>
    </message>
    <message>
        <source>&amp;Import Roster…</source>
        <translation>Importer une &amp;liste d’armée…</translation>
    </message>
    <message>
        <source>Import &amp;Bestiary…</source>
        <translation>Importer un &amp;bestiaire…</translation>
    </message>
    <message>
        <source>Import &amp;Map…</source>
        <translation>Importer une c&amp;arte…</translation>
    </message>
    <message>
        <source>E&amp;xport Picture…</source>
        <translation>Exporter une i&amp;mage…</translation>
    </message>
    <message>
        <source>Export &amp;CSV</source>
        <translation>Expor&amp;ter en CSV</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Tapez quelques lettres d’une commande</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Berserkers</source>
        <translation>Berserkers</translation>
    </message>
    <message>
        <source>Trolls</source>
        <translation>Trolls</translation>
    </message>
    <message>
        <source>The Party</source>
        <translation>Les héros</translation>
    </message>
    <message numerus="yes">
        <source>Click %1, the blue counter in the middle. It stands for %n figure(s).</source>
        <translation>
            <numerusform>Cliquez sur %1, le pion bleu du milieu. Il représente %n figurine.</numerusform>
            <numerusform>Cliquez sur %1, le pion bleu du milieu. Il représente %n figurines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag it up against %1. It squares up to them by itself.</source>
        <translation>Faites-le glisser contre le pion «&#xa0;%1&#xa0;». Il s’aligne tout seul.</translation>
    </message>
    <message>
        <source>The panel on the right has the exact odds. Click Roll, or type a real d20 beside it. Ctrl+Z undoes anything.</source>
        <translation>Le panneau de droite donne les chances exactes. Cliquez sur «&#xa0;Lancer&#xa0;», ou tapez à côté un vrai d20. Ctrl+Z annule tout.</translation>
    </message>
    <message>
        <source>As the odds said, eight men are no match for trolls. Now for a spell: click %1, with the star.</source>
        <translation>Les chances le disaient&#xa0;: huit hommes ne font pas le poids face à des trolls. Un sort, maintenant&#xa0;: cliquez sur «&#xa0;%1&#xa0;», à l’étoile.</translation>
    </message>
    <message>
        <source>Press T. The fireball is the right size for this scale. Move it over the orcs on the hill, and double-click.</source>
        <translation>Appuyez sur T. La boule de feu est à la bonne taille pour cette échelle. Placez-la sur les orques de la colline et double-cliquez.</translation>
    </message>
    <message>
        <source>The log below explains every roll. Click Next round, at the top right.</source>
        <translation>Le journal, en bas, explique chaque jet. Cliquez sur «&#xa0;Round suivant&#xa0;», en haut à droite.</translation>
    </message>
    <message>
        <source>That is the game. F5 shows it to the players, Ctrl+K brings in a computer opponent, Ctrl+P prints the counters, and F1 is the manual.</source>
        <translation>Voilà le jeu. F5 le montre aux joueurs, Ctrl+K fait jouer l’ordinateur, Ctrl+P imprime les pions et F1 ouvre le manuel.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel (en anglais)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Chercher une &amp;commande…</translation>
    </message>
    <message>
        <source>&amp;Guided First Battle</source>
        <translation>Première bataille &amp;guidée</translation>
    </message>
    <message>
        <source>&amp;About Sandtable</source>
        <translation>À &amp;propos de Sandtable</translation>
    </message>
    <message>
        <source>About Sandtable</source>
        <translation>À propos de Sandtable</translation>
    </message>
    <message>
        <source>Sandtable %1
A battle map for old-school mass combat.

The d20 rules are from the articles “Mass Combat 1” and “Mass Combat 2: A Question of Scale” (Nagora’s Corner, 2014). Book of War and equivalent hit dice are by Daniel R. Collins, Hearts of Tin is by Ross Mac, and the Monstermark is by Don Turnbull. The army tactics are from the anonymous “Mass Combat Rules Upgrade”.</source>
        <translation>Sandtable %1
Une carte de bataille pour le combat de masse à l’ancienne.

Les règles d20 viennent des articles «&#xa0;Mass Combat 1&#xa0;» et «&#xa0;Mass Combat 2: A Question of Scale&#xa0;» (Nagora’s Corner, 2014). Book of War et les dés de vie équivalents sont de Daniel R. Collins, Hearts of Tin est de Ross Mac, et le Monstermark de Don Turnbull. Les tactiques d’armée viennent du texte anonyme «&#xa0;Mass Combat Rules Upgrade&#xa0;».</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel (en anglais)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>As the system has it</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduit par un modèle)</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>Chargement de %1</translation>
    </message>
    <message>
        <source>On the table it will be %1 × %2.</source>
        <translation>Sur la table, elle fera %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n counter(s) off it.</source>
        <translation>
            <numerusform>%n pion restera en dehors.</numerusform>
            <numerusform>%n pions resteront en dehors.</numerusform>
        </translation>
    </message>
    <message>
        <source>Map &amp;Picture</source>
        <translation>&amp;Image de carte</translation>
    </message>
    <message>
        <source>&amp;Load a Picture or Universal VTT…</source>
        <translation>&amp;Charger une image ou un Universal VTT…</translation>
    </message>
    <message>
        <source>Scale by a Known &amp;Distance</source>
        <translation>Calibrer sur une &amp;distance connue</translation>
    </message>
    <message>
        <source>Scale by Its &amp;Grid</source>
        <translation>Calibrer sur sa &amp;grille</translation>
    </message>
    <message>
        <source>&amp;Size and Place…</source>
        <translation>&amp;Taille et position…</translation>
    </message>
    <message>
        <source>Map Picture</source>
        <translation>Image de carte</translation>
    </message>
    <message>
        <source>&amp;Remove It</source>
        <translation>La &amp;retirer</translation>
    </message>
    <message>
        <source>Maps (%1 *.dd2vtt *.uvtt *.df2vtt);;All files (*)</source>
        <translation>Cartes (%1 *.dd2vtt *.uvtt *.df2vtt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Picture for a Counter</source>
        <translation>Image pour un pion</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Images (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Loading the picture</source>
        <translation>Chargement de l’image</translation>
    </message>
    <message>
        <source>No Room</source>
        <translation>Manque de place</translation>
    </message>
    <message>
        <source>Lay the Map</source>
        <translation>Poser la carte</translation>
    </message>
    <message>
        <source>It is %1 × %2 squares. The file does not say how large a square is.</source>
        <translation>Elle fait %1 × %2 cases. Le fichier ne donne pas la taille d’une case.</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels. Once it is laid, Battle &gt; Map Picture can scale it by a known distance or by its grid.</source>
        <translation>Elle fait %1 × %2 pixels. Une fois posée, Bataille &gt; Image de carte permet de la calibrer sur une distance connue ou sur sa grille.</translation>
    </message>
    <message>
        <source>Scale the Picture</source>
        <translation>Calibrer l’image</translation>
    </message>
    <message>
        <source>The last picture is still being drawn.</source>
        <translation>L’image précédente est encore en cours de dessin.</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>As seen by</source>
        <translation>Vue par</translation>
    </message>
    <message>
        <source>The DM, with every secret</source>
        <translation>Le MD, avec tous les secrets</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Les joueurs</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>Drawing %1</source>
        <translation>Dessin de %1</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Joueurs</translation>
    </message>
    <message>
        <source>Players’ &amp;Window</source>
        <translation>Fenêtre des &amp;joueurs</translation>
    </message>
    <message>
        <source>Free&amp;ze</source>
        <translation>&amp;Figer</translation>
    </message>
    <message>
        <source>&amp;Black Out</source>
        <translation>Écran &amp;noir</translation>
    </message>
    <message>
        <source>P&amp;ing at the Pointer</source>
        <translation>&amp;Signaler sous le pointeur</translation>
    </message>
    <message>
        <source>&amp;Cover All with Fog</source>
        <translation>Tout &amp;couvrir de brouillard</translation>
    </message>
    <message>
        <source>Reveal &amp;All</source>
        <translation>Tout &amp;révéler</translation>
    </message>
    <message>
        <source>Reveal What They Can &amp;See</source>
        <translation>Révéler ce qu’ils &amp;voient</translation>
    </message>
    <message>
        <source>&amp;Keystone…</source>
        <translation>Tra&amp;pèze…</translation>
    </message>
    <message>
        <source>&amp;True Size…</source>
        <translation>&amp;Taille réelle…</translation>
    </message>
    <message>
        <source>&amp;Pan Their View by an Inch</source>
        <translation>&amp;Décaler leur vue d’un pouce</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>direction</comment>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Language and Look</source>
        <translation>Langue et apparence</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>not dark</comment>
        <translation>Claire</translation>
    </message>
    <message>
        <source>Another language takes effect at the next start.</source>
        <translation>Une autre langue s’applique au prochain démarrage.</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>Sandtable did not close properly, and what it kept cannot be read. %1</source>
        <translation>Sandtable ne s’est pas fermé correctement, et ce qu’il a conservé est illisible. %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>never saved</source>
        <translation>aucun enregistrement</translation>
    </message>
    <message>
        <source>Sandtable did not close properly. Everything up to your last action was kept.

%1 (%2)
%3
%4</source>
        <translation>Sandtable ne s’est pas fermé correctement. Tout a été conservé jusqu’à votre dernière action.

%1 (%2)
%3
%4</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Redemander plus tard</translation>
    </message>
    <message>
        <source>%1

If you replace it, the other program’s work is kept under File &gt; Earlier Versions.</source>
        <translation>%1

Si vous le remplacez, le travail de l’autre programme est conservé sous Fichier &gt; Versions antérieures.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The file stays as it is until you save.</source>
        <translation>Le fichier reste tel quel jusqu’à l’enregistrement.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiaire</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Gabarits</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Armies and tools</source>
        <translation>Armées et outils</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>&amp;Counter</source>
        <translation>&amp;Pion</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Su&amp;pprimer</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <comment>verb</comment>
        <translation>Modi&amp;fier</translation>
    </message>
    <message>
        <source>Turn &amp;Over</source>
        <translation>&amp;Retourner</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>Pivoter à &amp;gauche</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>Pivoter à &amp;droite</translation>
    </message>
    <message>
        <source>&amp;Fan Out Stack</source>
        <translation>Étaler la p&amp;ile</translation>
    </message>
    <message>
        <source>&amp;Split…</source>
        <translation>&amp;Scinder…</translation>
    </message>
    <message>
        <source>&amp;Merge, or Join as Leader</source>
        <translation>&amp;Fusionner, ou joindre comme chef</translation>
    </message>
    <message>
        <source>Form Li&amp;ne</source>
        <translation>Former en &amp;ligne</translation>
    </message>
    <message>
        <source>Form &amp;Column</source>
        <translation>Former en &amp;colonne</translation>
    </message>
    <message>
        <source>Form &amp;Block</source>
        <translation>Former en &amp;bloc</translation>
    </message>
    <message>
        <source>&amp;Group as They Stand</source>
        <translation>Grouper tels &amp;quels</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>Dégro&amp;uper</translation>
    </message>
    <message>
        <source>Hold in Reser&amp;ve…</source>
        <translation>Mettre en réser&amp;ve…</translation>
    </message>
    <message>
        <source>Leave the Field</source>
        <translation>Quitter le terrain</translation>
    </message>
    <message>
        <source>Enlist in the Stan&amp;ding Army</source>
        <translation>E&amp;nrôler dans l’armée permanente</translation>
    </message>
    <message>
        <source>Enlisted. C shows the standing armies.</source>
        <translation>Enrôlement fait. C affiche les armées permanentes.</translation>
    </message>
    <message>
        <source>Add to M&amp;y Bestiary</source>
        <translation>&amp;Ajouter à mon bestiaire</translation>
    </message>
    <message>
        <source>Added to the bestiary, under %1.</source>
        <translation>Ajout au bestiaire, sous «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;Hide or Reveal</source>
        <translation>Cach&amp;er ou révéler</translation>
    </message>
    <message>
        <source>The &amp;Players See</source>
        <translation>Les &amp;joueurs voient</translation>
    </message>
    <message>
        <source>As for its side</source>
        <translation>Comme son camp</translation>
    </message>
    <message>
        <source>He&amp;ight</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>Use &amp;a Picture…</source>
        <translation>Utiliser une i&amp;mage…</translation>
    </message>
    <message>
        <source>Change Side</source>
        <translation>Changer de camp</translation>
    </message>
    <message>
        <source>Select It</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Gabarit</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Brouillard</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>Tra&amp;jets</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Fit the Battle</source>
        <translation>Cadrer la &amp;bataille</translation>
    </message>
    <message>
        <source>Fit the &amp;Whole Table</source>
        <translation>Cadrer toute la &amp;table</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>&amp;Snap to Grid</source>
        <translation>&amp;Aimanter à la grille</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>&amp;Coordonnées</translation>
    </message>
    <message>
        <source>Grid S&amp;hape</source>
        <translation>&amp;Forme de la grille</translation>
    </message>
    <message>
        <source>%1: open the example</source>
        <translation>%1&#xa0;: ouvrir l’exemple</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>Ouvrir l’exemple</translation>
    </message>
    <message>
        <source>%1: new battle</source>
        <translation>%1&#xa0;: nouvelle bataille</translation>
    </message>
    <message>
        <source>Mass combat for old-school campaigns</source>
        <translation>Combat de masse pour campagnes à l’ancienne</translation>
    </message>
    <message>
        <source>Guided first battle</source>
        <translation>Première bataille guidée</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>&amp;Armies and Tools</source>
        <translation>&amp;Armées et outils</translation>
    </message>
    <message>
        <source>&amp;Combat</source>
        <translation>&amp;Combat</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Journal</translation>
    </message>
    <message>
        <source>Only you see this: it touches fog or a hidden counter.</source>
        <translation>Visible de vous uniquement&#xa0;: cela touche le brouillard ou un pion caché.</translation>
    </message>
    <message>
        <source>First: %1. To skip it, click a later phase.</source>
        <translation>D’abord&#xa0;: %1. Pour passer outre, cliquez sur une phase ultérieure.</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Défensive</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>En tirailleurs</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Repli</translation>
    </message>
    <message>
        <source>The computer plays no side. Give one a stance first.</source>
        <translation>L’ordinateur ne joue aucun camp. Donnez d’abord une attitude à l’un d’eux.</translation>
    </message>
    <message>
        <source>The battle is decided.</source>
        <translation>L’issue de la bataille est décidée.</translation>
    </message>
    <message>
        <source>Both sides pick at once. Have the computer play both, or tick it in the exchange and pick your own tactic.</source>
        <translation>Les deux camps choisissent en même temps. Faites jouer les deux à l’ordinateur, ou cochez-le dans l’échange et choisissez votre tactique.</translation>
    </message>
    <message>
        <source>The computer is waiting for you to finish this phase.</source>
        <translation>L’ordinateur attend que vous terminiez cette phase.</translation>
    </message>
    <message>
        <source>The computer has nothing for that to do in this phase.</source>
        <translation>L’ordinateur n’a rien à lui faire faire dans cette phase.</translation>
    </message>
    <message>
        <source>No melee is waiting to be fought.</source>
        <translation>Aucune mêlée n’est à résoudre.</translation>
    </message>
    <message>
        <source>Play-outs</source>
        <translation>Simulations</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>A forecast needs two sides on the table.</source>
        <translation>Un pronostic demande deux camps sur la table.</translation>
    </message>
    <message>
        <source>it casts spells</source>
        <translation>la créature lance des sorts</translation>
    </message>
    <message>
        <source>first-level fighters can never hurt it</source>
        <translation>des guerriers de niveau 1 ne peuvent jamais la blesser</translation>
    </message>
    <message>
        <source>it can never hurt a fighter</source>
        <translation>la créature ne peut jamais blesser un guerrier</translation>
    </message>
    <message>
        <source>The fighters’ armour</source>
        <translation>Armure des guerriers</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>Cuir</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Mailles</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Plates</translation>
    </message>
    <message>
        <source>Chance of a plus each level (%)</source>
        <translation>Chance d’un +1 par niveau (%)</translation>
    </message>
    <message>
        <source>Fights a point</source>
        <translation>Combats par point</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>AC %1</source>
        <translation>CA %1</translation>
    </message>
    <message>
        <source>MV %1</source>
        <translation>MV %1</translation>
    </message>
    <message>
        <source>HD %1</source>
        <translation>DV %1</translation>
    </message>
    <message>
        <source>hp %1</source>
        <translation>pv %1</translation>
    </message>
    <message>
        <source>Atk %1</source>
        <translation>Att %1</translation>
    </message>
    <message>
        <source>Dam %1</source>
        <translation>Dég %1</translation>
    </message>
    <message>
        <source>regenerates %1</source>
        <translation>régénère %1</translation>
    </message>
    <message>
        <source>EHD %1</source>
        <translation>EHD %1</translation>
    </message>
    <message>
        <source>A rating does not know these abilities, and leaves them out: %1.</source>
        <translation>L’évaluation ne connaît pas ces capacités et les ignore&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It has several breaths, and a rating uses only the first.</source>
        <translation>Elle a plusieurs souffles, et l’évaluation ne retient que le premier.</translation>
    </message>
    <message>
        <source>Its armour class is worse than no armour. Is it an ascending one?</source>
        <translation>Sa classe d’armure est pire que sans armure. Est-elle ascendante&#xa0;?</translation>
    </message>
    <message>
        <source>Its armour class is better than −10.</source>
        <translation>Sa classe d’armure est meilleure que −10.</translation>
    </message>
    <message>
        <source>It has more hit points than its hit dice could roll.</source>
        <translation>Elle a plus de points de vie que ses dés de vie n’en peuvent donner.</translation>
    </message>
    <message>
        <source>It moves over 60″. Is that in feet?</source>
        <translation>Son mouvement dépasse 60″. Est-il en pieds&#xa0;?</translation>
    </message>
    <message>
        <source>An ability of its needs a hit, but it has no attack.</source>
        <translation>Une de ses capacités exige de toucher, mais elle n’a pas d’attaque.</translation>
    </message>
    <message>
        <source>Swallowing needs two attacks, as the last never swallows.</source>
        <translation>Il faut deux attaques pour avaler, car la dernière n’avale jamais.</translation>
    </message>
    <message>
        <source>With many heads, it should have an attack for each hit die.</source>
        <translation>Avec plusieurs têtes, elle devrait avoir une attaque par dé de vie.</translation>
    </message>
    <message>
        <source>It regenerates all its hit points in a round.</source>
        <translation>Elle régénère tous ses points de vie en un round.</translation>
    </message>
    <message>
        <source>The ranges of its missile are out of order.</source>
        <translation>Les portées de son arme de tir sont dans le désordre.</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 n’est pas entre %2 et %3.</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation>Le texte dépasse %1 caractères.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write one such as red or #2d5f9a.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couleur. Écrivez par exemple red ou #2d5f9a.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no input “%1”. The inputs are: %2.</source>
        <translation>Il n’y a pas de paramètre «&#xa0;%1&#xa0;». Les paramètres sont&#xa0;: %2.</translation>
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
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a decimal. Leave out the separator, or add a fourth decimal.</source>
        <translation>«&#xa0;%1&#xa0;» est ambigu&#xa0;: milliers ou décimales&#xa0;? Ôtez le séparateur, ou ajoutez une quatrième décimale.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a decimal. Write it without the separator.</source>
        <translation>«&#xa0;%1&#xa0;» est ambigu&#xa0;: milliers ou décimales&#xa0;? Écrivez-le sans séparateur.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>“%1” is not a time such as 17:30.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une heure comme 17:30.</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni yes ni no.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Opération annulée.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to a million.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de 0 à un million.</translation>
    </message>
    <message>
        <source>“%1” is not dice. Write them like 1d8, 2d6+1 or 88.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas des dés. Écrivez par exemple 1d8, 2d6+1 ou 88.</translation>
    </message>
    <message>
        <source>“%1” has no dice to roll.</source>
        <translation>«&#xa0;%1&#xa0;» n’a aucun dé à lancer.</translation>
    </message>
    <message>
        <source>“%1” is over the limit of %2.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>“%1” averages less than nothing.</source>
        <translation>«&#xa0;%1&#xa0;» a une moyenne négative.</translation>
    </message>
    <message>
        <source>“%1” is not hit dice. Write them like 1, 6+6, 1-1 or 1/2, in a cell that a spreadsheet keeps as text.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas des dés de vie. Écrivez par exemple 1, 6+6, 1-1 ou 1/2, dans une cellule que le tableur traite comme du texte.</translation>
    </message>
    <message>
        <source>“%1” is not between 1/8 and %2 hit dice.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas entre 1/8 et %2 dés de vie.</translation>
    </message>
    <message>
        <source>My d%1</source>
        <translation>Mon d%1</translation>
    </message>
    <message>
        <source>Over %1 rolls, χ² is %2. A fair die is this uneven %3 of the time.</source>
        <translation>Sur %1 jets, le χ² vaut %2. Un dé équilibré est aussi irrégulier dans %3 des cas.</translation>
    </message>
    <message>
        <source>Too few rolls to tell: %1 so far, and this die needs at least %2.</source>
        <translation>Trop peu de jets pour conclure&#xa0;: %1 pour l’instant, et il en faut au moins %2 pour ce dé.</translation>
    </message>
    <message>
        <source>No sign of bias. %1</source>
        <translation>Aucun signe de biais. %1</translation>
    </message>
    <message>
        <source>Doubtful: roll it some more. %1</source>
        <translation>Douteux&#xa0;: lancez-le encore. %1</translation>
    </message>
    <message>
        <source>This die looks biased. %1</source>
        <translation>Ce dé semble biaisé. %1</translation>
    </message>
    <message>
        <source>“%1” is not a roll. Type the number that the dice show.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un jet. Saisissez le nombre qu’indiquent les dés.</translation>
    </message>
    <message>
        <source>%1 cannot be %2: it runs from %3 to %4.</source>
        <translation>%1&#xa0;: impossible d’obtenir %2, le résultat va de %3 à %4.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>The count of %1 × %2 showing %3 or more for %4</source>
        <translation>Le nombre de %3 ou plus sur %1 × %2 pour %4</translation>
    </message>
    <message>
        <source>Too many rolls: %1 typed, but only %2 needed.</source>
        <translation>Trop de jets&#xa0;: %1 saisis, alors qu’il en faut %2.</translation>
    </message>
    <message>
        <source>Accept the aftermath</source>
        <translation>Valider le bilan</translation>
    </message>
    <message>
        <source>The battle has not ended.</source>
        <translation>La bataille n’est pas terminée.</translation>
    </message>
    <message>
        <source>The two battles share their first losses, which would be counted twice.</source>
        <translation>Les deux batailles ont leurs premières pertes en commun&#xa0;: elles compteraient deux fois.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had only %n figure(s) to come back or be taken.</source>
        <translation>
            <numerusform>%1&#xa0;: seulement %n figurine pouvait revenir ou être capturée.</numerusform>
            <numerusform>%1&#xa0;: seulement %n figurines pouvaient revenir ou être capturées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has losses to carry to its standing army. To take it off the map, use Leave the Field, or hold it in reserve.</source>
        <translation>%1&#xa0;: des pertes restent à reporter sur l’armée permanente. Pour retirer ce pion de la carte, choisissez «&#xa0;Quitter le terrain&#xa0;» ou mettez-le en réserve.</translation>
    </message>
    <message>
        <source>%1 and %2 have different statistics, so they cannot merge. Only a single figure can join as a leader.</source>
        <translation>%1 et %2 n’ont pas le même profil et ne peuvent pas fusionner. Seule une figurine isolée peut se joindre comme chef.</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Soigner</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Recruter</translation>
    </message>
    <message>
        <source>%1 is a party of heroes, and has no rank and file to recruit for.</source>
        <translation>%1&#xa0;: c’est un groupe de héros, sans soldats du rang à recruter.</translation>
    </message>
    <message>
        <source>A counter holds at most %1 figures.</source>
        <translation>Un pion compte au plus %1 figurines.</translation>
    </message>
    <message>
        <source>Get prisoners back</source>
        <translation>Récupérer les prisonniers</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Select two or more units that are not disbanded.</source>
        <translation>Sélectionnez au moins deux unités non dissoutes.</translation>
    </message>
    <message>
        <source>A unit has at most %1 leaders.</source>
        <translation>Une unité a au plus %1 chefs.</translation>
    </message>
    <message>
        <source>Disband</source>
        <translation>Dissoudre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Il faut un nom.</translation>
    </message>
    <message>
        <source>There is already a side called %1.</source>
        <translation>Un camp s’appelle déjà %1.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>A battle needs a name.</source>
        <translation>Il faut un nom à la bataille.</translation>
    </message>
    <message>
        <source>Copy the battle</source>
        <translation>Copier la bataille</translation>
    </message>
    <message>
        <source>Delete the battle</source>
        <translation>Supprimer la bataille</translation>
    </message>
    <message>
        <source>A campaign’s only battle cannot be deleted.</source>
        <translation>Impossible de supprimer l’unique bataille d’une campagne.</translation>
    </message>
    <message>
        <source>Move the battle</source>
        <translation>Déplacer la bataille</translation>
    </message>
    <message>
        <source>Date the battle</source>
        <translation>Dater la bataille</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Signet</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Enregistrer %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message numerus="yes">
        <source>Add %n creature(s)</source>
        <translation>
            <numerusform>Ajouter %n créature</numerusform>
            <numerusform>Ajouter %n créatures</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room on the table to spread out %1. Make the table larger first.</source>
        <translation>La place manque sur la table pour disperser «&#xa0;%1&#xa0;». Agrandissez d’abord la table.</translation>
    </message>
    <message>
        <source>Enlist</source>
        <translation>Enrôler</translation>
    </message>
    <message>
        <source>Those are in this battle already, or have nobody left.</source>
        <translation>Ces unités sont déjà dans cette bataille, ou n’ont plus personne.</translation>
    </message>
    <message>
        <source>That side has no counter on the table that is not hidden.</source>
        <translation>Ce camp n’a aucun pion non caché sur la table.</translation>
    </message>
    <message>
        <source>A formation is two or more counters of one side.</source>
        <translation>Une formation compte au moins deux pions d’un même camp.</translation>
    </message>
    <message>
        <source>The terrain moves and grows with the picture</source>
        <translation>Le terrain suit la position et la taille de l’image</translation>
    </message>
    <message>
        <source>A square of the map is</source>
        <translation>Une case de la carte vaut</translation>
    </message>
    <message>
        <source>Change the ground scale, so that a square is an inch</source>
        <translation>Changer l’échelle au sol pour qu’une case fasse un pouce</translation>
    </message>
    <message>
        <source>Figures to a counter</source>
        <translation>Figurines par pion</translation>
    </message>
    <message>
        <source>Width on the table (″)</source>
        <translation>Largeur sur la table (″)</translation>
    </message>
    <message>
        <source>Remove the terrain that is there now</source>
        <translation>Retirer le terrain actuel</translation>
    </message>
    <message>
        <source>Cover it all with fog</source>
        <translation>Tout couvrir de brouillard</translation>
    </message>
    <message>
        <source>Or, pixels across a grid cell</source>
        <translation>Ou pixels par case</translation>
    </message>
    <message>
        <source>From the left (″)</source>
        <translation>Depuis la gauche (″)</translation>
    </message>
    <message>
        <source>From the top (″)</source>
        <translation>Depuis le haut (″)</translation>
    </message>
    <message>
        <source>On the ground, that line is</source>
        <translation>Au sol, cette ligne fait</translation>
    </message>
    <message>
        <source>The picture has</source>
        <translation>Grille de l’image</translation>
    </message>
    <message>
        <source>Steps between the line’s ends</source>
        <translation>Pas entre les bouts de la ligne</translation>
    </message>
    <message>
        <source>Squares that the line spans, across or down</source>
        <translation>Cases couvertes par la ligne, en largeur ou en hauteur</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>Cultures</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Collines</translation>
    </message>
    <message>
        <source>Fen</source>
        <translation>Marécages</translation>
    </message>
    <message>
        <source>River valley</source>
        <translation>Vallée fluviale</translation>
    </message>
    <message>
        <source>Bare table</source>
        <translation>Table nue</translation>
    </message>
    <message>
        <source>Counters of different sides cannot merge.</source>
        <translation>Des pions de camps différents ne peuvent pas fusionner.</translation>
    </message>
    <message>
        <source>%1 and %2 have different statistics, so they can stack but not merge. Only a single figure can join as a leader.</source>
        <translation>%1 et %2 n’ont pas le même profil&#xa0;: ces pions peuvent s’empiler, mais pas fusionner. Seule une figurine isolée peut se joindre comme chef.</translation>
    </message>
    <message>
        <source>%1 and %2 are not one unit of a standing army. Stack them now, and merge them between battles.</source>
        <translation>%1 et %2 ne sont pas une même unité d’armée permanente. Empilez-les pour l’instant, et fusionnez-les entre deux batailles.</translation>
    </message>
    <message>
        <source>There is no room on the table for %1 counters.</source>
        <translation>La place manque sur la table pour %1 pions.</translation>
    </message>
    <message>
        <source>That counter is no longer in the battle.</source>
        <translation>Ce pion n’est plus dans la bataille.</translation>
    </message>
    <message>
        <source>A split must leave figures on both counters.</source>
        <translation>Une scission doit laisser des figurines sur les deux pions.</translation>
    </message>
    <message>
        <source>Select two or more counters to merge.</source>
        <translation>Sélectionnez au moins deux pions à fusionner.</translation>
    </message>
    <message>
        <source>%1 = %2 wide</source>
        <translation>%1 = %2 de large</translation>
    </message>
    <message>
        <source>%1 × %2 = %3 × %4</source>
        <translation>%1 × %2 = %3 × %4</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Ended in round %1</source>
        <translation>Terminée au round %1</translation>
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
        <translation>1″ = {ground}, round de {seconds} s, figurines 1:{ratio}</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n counter(s) placed.</source>
        <translation>
            <numerusform>{unit}&#xa0;: %n pion placé.</numerusform>
            <numerusform>{unit}&#xa0;: %n pions placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n counter(s) removed.</source>
        <translation>
            <numerusform>{unit}&#xa0;: %n pion retiré.</numerusform>
            <numerusform>{unit}&#xa0;: %n pions retirés.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: edited.</source>
        <translation>{unit}&#xa0;: modification.</translation>
    </message>
    <message>
        <source>{unit}: armed with {weapon}.</source>
        <translation>{unit}&#xa0;: nouvelle arme, {weapon}.</translation>
    </message>
    <message>
        <source>{unit}: brought back at full strength.</source>
        <translation>{unit}&#xa0;: retour à plein effectif.</translation>
    </message>
    <message>
        <source>{unit}: moved {distance}.</source>
        <translation>{unit}&#xa0;: déplacement de {distance}.</translation>
    </message>
    <message>
        <source>{unit}: moved {distance}, which is {excess} too far.</source>
        <translation>{unit}&#xa0;: déplacement de {distance}, soit {excess} de trop.</translation>
    </message>
    <message>
        <source>{unit}: moved {distance}, though the way is barred ({terrain}).</source>
        <translation>{unit}&#xa0;: déplacement de {distance}, malgré un passage barré ({terrain}).</translation>
    </message>
    <message>
        <source>{terrain}: drawn.</source>
        <translation>{terrain}&#xa0;: ajout.</translation>
    </message>
    <message>
        <source>{terrain}: changed.</source>
        <translation>{terrain}&#xa0;: modification.</translation>
    </message>
    <message>
        <source>{terrain}: removed.</source>
        <translation>{terrain}&#xa0;: retrait.</translation>
    </message>
    <message>
        <source>Battlefield generated from seed {seed}.</source>
        <translation>Champ de bataille généré avec la graine {seed}.</translation>
    </message>
    <message>
        <source>The gate opens.</source>
        <translation>La porte s’ouvre.</translation>
    </message>
    <message>
        <source>The gate shuts.</source>
        <translation>La porte se ferme.</translation>
    </message>
    <message>
        <source>Map picture laid.</source>
        <translation>Image de carte posée.</translation>
    </message>
    <message>
        <source>Map picture scaled.</source>
        <translation>Image de carte calibrée.</translation>
    </message>
    <message>
        <source>Map picture removed.</source>
        <translation>Image de carte retirée.</translation>
    </message>
    <message>
        <source>Fog laid.</source>
        <translation>Brouillard posé.</translation>
    </message>
    <message>
        <source>Fog lifted.</source>
        <translation>Brouillard levé.</translation>
    </message>
    <message>
        <source>Fog lifted from what {side} can see.</source>
        <translation>Brouillard levé sur ce que voit le camp {side}.</translation>
    </message>
    <message>
        <source>{unit}: hidden.</source>
        <translation>{unit}&#xa0;: pion caché.</translation>
    </message>
    <message>
        <source>{unit}: in sight!</source>
        <translation>{unit}&#xa0;: en vue&#xa0;!</translation>
    </message>
    <message>
        <source>{unit}: on the ground.</source>
        <translation>{unit}&#xa0;: au sol.</translation>
    </message>
    <message>
        <source>{unit}: on the wall.</source>
        <translation>{unit}&#xa0;: sur le mur.</translation>
    </message>
    <message>
        <source>{unit}: flying.</source>
        <translation>{unit}&#xa0;: en vol.</translation>
    </message>
    <message>
        <source>{unit}: moved {distance}, into contact with {enemy}.</source>
        <translation>{unit}&#xa0;: déplacement de {distance}, contact avec {enemy}.</translation>
    </message>
    <message>
        <source>{unit}: turned {degrees}°.</source>
        <translation>{unit}&#xa0;: pivot de {degrees}°.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n figure(s) split off.</source>
        <translation>
            <numerusform>{unit}&#xa0;: %n figurine détachée.</numerusform>
            <numerusform>{unit}&#xa0;: %n figurines détachées.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: merged into one counter of {count}.</source>
        <translation>{unit}&#xa0;: fusion en un pion de {count}.</translation>
    </message>
    <message numerus="yes">
        <source>%n crowded counter(s) split and spread out.</source>
        <translation>
            <numerusform>%n pion surchargé scindé et dispersé.</numerusform>
            <numerusform>%n pions surchargés scindés et dispersés.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: formed line.</source>
        <translation>{unit}&#xa0;: formation en ligne.</translation>
    </message>
    <message>
        <source>{unit}: formed column.</source>
        <translation>{unit}&#xa0;: formation en colonne.</translation>
    </message>
    <message>
        <source>{unit}: formed a block.</source>
        <translation>{unit}&#xa0;: formation en bloc.</translation>
    </message>
    <message>
        <source>{unit}: grouped as a formation.</source>
        <translation>{unit}&#xa0;: groupement en formation.</translation>
    </message>
    <message>
        <source>{unit}: left formation.</source>
        <translation>{unit}&#xa0;: sortie de formation.</translation>
    </message>
    <message>
        <source>{side} joins the battle.</source>
        <translation>Le camp {side} entre dans la bataille.</translation>
    </message>
    <message>
        <source>{side}: edited.</source>
        <translation>{side}&#xa0;: modification.</translation>
    </message>
    <message>
        <source>{side} leaves the battle.</source>
        <translation>Le camp {side} quitte la bataille.</translation>
    </message>
    <message>
        <source>Battle settings changed.</source>
        <translation>Réglages de la bataille modifiés.</translation>
    </message>
    <message>
        <source>Here it parts from {name}.</source>
        <translation>Ici, la bataille diverge de «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>House rules changed.</source>
        <translation>Règles maison modifiées.</translation>
    </message>
    <message>
        <source>Scale changed to {scale}.</source>
        <translation>Nouvelle échelle&#xa0;: {scale}.</translation>
    </message>
    <message>
        <source>Template {spell} saved.</source>
        <translation>Gabarit {spell} enregistré.</translation>
    </message>
    <message>
        <source>Template {spell} deleted.</source>
        <translation>Gabarit {spell} supprimé.</translation>
    </message>
    <message>
        <source>{spell}: moved.</source>
        <translation>{spell}&#xa0;: déplacement.</translation>
    </message>
    <message>
        <source>{spell}: changed.</source>
        <translation>{spell}&#xa0;: modification.</translation>
    </message>
    <message>
        <source>{spell}: ended.</source>
        <translation>{spell}&#xa0;: fin de l’effet.</translation>
    </message>
    <message>
        <source>Phase: {phase}.</source>
        <translation>Phase&#xa0;: {phase}.</translation>
    </message>
    <message>
        <source>The DM calls for a re-roll.</source>
        <translation>Le MD fait relancer les dés.</translation>
    </message>
    <message>
        <source>{unit}: held in reserve.</source>
        <translation>{unit}&#xa0;: en réserve.</translation>
    </message>
    <message>
        <source>{unit}: held back until round {round}.</source>
        <translation>{unit}&#xa0;: en réserve jusqu’au round {round}.</translation>
    </message>
    <message>
        <source>{unit}: came on to the table.</source>
        <translation>{unit}&#xa0;: entrée sur la table.</translation>
    </message>
    <message>
        <source>{unit}: brought up to date from the standing army.</source>
        <translation>{unit}&#xa0;: mise à jour d’après l’armée permanente.</translation>
    </message>
    <message>
        <source>The aftermath is amended.</source>
        <translation>Le bilan est corrigé.</translation>
    </message>
    <message>
        <source>Dice tallies changed.</source>
        <translation>Décompte des dés modifié.</translation>
    </message>
    <message>
        <source>The battle goes on.</source>
        <translation>La bataille continue.</translation>
    </message>
    <message>
        <source>{side}: played by a person.</source>
        <translation>{side}&#xa0;: un humain joue.</translation>
    </message>
    <message>
        <source>{side}: the computer attacks.</source>
        <translation>{side}&#xa0;: l’ordinateur attaque.</translation>
    </message>
    <message>
        <source>{side}: the computer holds its ground.</source>
        <translation>{side}&#xa0;: l’ordinateur tient sa position.</translation>
    </message>
    <message>
        <source>{side}: the computer skirmishes.</source>
        <translation>{side}&#xa0;: l’ordinateur harcèle l’ennemi.</translation>
    </message>
    <message>
        <source>{side}: the computer withdraws.</source>
        <translation>{side}&#xa0;: l’ordinateur se replie.</translation>
    </message>
    <message numerus="yes">
        <source>%n melee(s) fought.</source>
        <translation>
            <numerusform>%n mêlée résolue.</numerusform>
            <numerusform>%n mêlées résolues.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side}: {percent}% of its strength lost.</source>
        <translation>{side}&#xa0;: {percent} % de sa force perdue.</translation>
    </message>
    <message>
        <source>{side}: {percent}% of its strength lost, and {units} gone.</source>
        <translation>{side}&#xa0;: {percent} % de sa force perdue, et {units} en moins.</translation>
    </message>
    <message numerus="yes">
        <source>{side}: %n figure(s) lost.</source>
        <translation>
            <numerusform>{side}&#xa0;: %n figurine perdue.</numerusform>
            <numerusform>{side}&#xa0;: %n figurines perdues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{side}: %n figure(s) lost, and {units} gone.</source>
        <translation>
            <numerusform>{side}&#xa0;: %n figurine perdue, et {units} en moins.</numerusform>
            <numerusform>{side}&#xa0;: %n figurines perdues, et {units} en moins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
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
        <translation>Modificateur</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>{unit}: unhurt.</source>
        <translation>{unit}&#xa0;: aucun dégât.</translation>
    </message>
    <message>
        <source>{unit}: {condition}.</source>
        <translation>{unit}&#xa0;: état {condition}.</translation>
    </message>
    <message>
        <source>{unit}: {condition} until the end of round {round}.</source>
        <translation>{unit}&#xa0;: état {condition} jusqu’à la fin du round {round}.</translation>
    </message>
    <message>
        <source>{unit}: no longer {condition}.</source>
        <translation>{unit}&#xa0;: fin de l’état {condition}.</translation>
    </message>
    <message>
        <source>Round {round} begins.</source>
        <translation>Le round {round} commence.</translation>
    </message>
    <message>
        <source>Initiative: {rolls}.</source>
        <translation>Initiative&#xa0;: {rolls}.</translation>
    </message>
    <message>
        <source>{side} {roll}</source>
        <translation>{side} {roll}</translation>
    </message>
    <message>
        <source>The battle is over: victory to {side}.</source>
        <translation>La bataille est finie&#xa0;: victoire du camp {side}.</translation>
    </message>
    <message>
        <source>The battle is over, with no victor.</source>
        <translation>La bataille est finie, sans vainqueur.</translation>
    </message>
    <message>
        <source>{unit}: {left} of {count} left, at {percent}% of their hit points.</source>
        <translation>{unit}&#xa0;: il en reste {left} sur {count}, à {percent}&#xa0;% de leurs points de vie.</translation>
    </message>
    <message>
        <source>{unit}: none of {count} left.</source>
        <translation>{unit}&#xa0;: aucun survivant sur {count}.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n straggler(s) came back.</source>
        <translation>
            <numerusform>{unit}&#xa0;: %n traînard est revenu.</numerusform>
            <numerusform>{unit}&#xa0;: %n traînards sont revenus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n died of wounds.</source>
        <translation>
            <numerusform>{unit}&#xa0;: %n mort de ses blessures.</numerusform>
            <numerusform>{unit}&#xa0;: %n morts de leurs blessures.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: took {wounds} of {total} hp.</source>
        <translation>{name}&#xa0;: perd {wounds} pv sur {total}.</translation>
    </message>
    <message>
        <source>{name}: took {wounds} of {total} hp, and fell.</source>
        <translation>{name}&#xa0;: perd {wounds} pv sur {total}, et succombe.</translation>
    </message>
    <message>
        <source>{unit} → {target}: {hits}.</source>
        <translation>{unit} → {target}&#xa0;: {hits}.</translation>
    </message>
    <message>
        <source>{unit}: hurt.</source>
        <translation>{unit}&#xa0;: dégâts subis.</translation>
    </message>
    <message>
        <source>{unit}: destroyed.</source>
        <translation>{unit}&#xa0;: unité détruite.</translation>
    </message>
    <message>
        <source>{unit}: morale holds.</source>
        <translation>{unit}&#xa0;: le moral tient.</translation>
    </message>
    <message>
        <source>{unit}: morale fails.</source>
        <translation>{unit}&#xa0;: le moral cède.</translation>
    </message>
    <message>
        <source>Initiative: {side}.</source>
        <translation>Initiative&#xa0;: {side}.</translation>
    </message>
    <message>
        <source>{unit}: left the field.</source>
        <translation>{unit}&#xa0;: l’unité quitte le terrain.</translation>
    </message>
    <message>
        <source>{unit}: captured.</source>
        <translation>{unit}&#xa0;: unité capturée.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n taken prisoner.</source>
        <translation>
            <numerusform>{unit}&#xa0;: %n fait prisonnier.</numerusform>
            <numerusform>{unit}&#xa0;: %n faits prisonniers.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side}: {phase}.</source>
        <translation>{side}&#xa0;: {phase}.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n figure(s) lost, {left} left.</source>
        <translation>
            <numerusform>{unit}&#xa0;: %n figurine perdue, il en reste {left}.</numerusform>
            <numerusform>{unit}&#xa0;: %n figurines perdues, il en reste {left}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: %n figure(s) back, {left} in all.</source>
        <translation>
            <numerusform>{unit}&#xa0;: %n figurine de retour, {left} en tout.</numerusform>
            <numerusform>{unit}&#xa0;: %n figurines de retour, {left} en tout.</numerusform>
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
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>The players see</source>
        <translation>Les joueurs voient</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Hexes in columns</source>
        <translation>Hex en colonnes</translation>
    </message>
    <message>
        <source>Hexes in rows</source>
        <translation>Hex en rangées</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Table width (″)</source>
        <translation>Largeur de table (″)</translation>
    </message>
    <message>
        <source>Table depth (″)</source>
        <translation>Profondeur de table (″)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Across a cell (″)</source>
        <translation>Taille de case (″)</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Afficher la grille</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Aimanter à la grille</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblème</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Rank and file</source>
        <translation>Soldats du rang</translation>
    </message>
    <message>
        <source>At full strength, not counting leaders</source>
        <translation>À plein effectif, sans compter les chefs</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Remove its picture</source>
        <translation>Retirer son image</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>its side’s</source>
        <translation>celle du camp</translation>
    </message>
    <message>
        <source>Facing (°)</source>
        <translation>Orientation (°)</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Personnalisé…</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Marqué</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Intitulé</translation>
    </message>
    <message>
        <source>Rounds that it lasts</source>
        <translation>Durée en rounds</translation>
    </message>
    <message>
        <source>0 lasts until it is removed</source>
        <translation>0&#xa0;: jusqu’à son retrait</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Toucher</translation>
    </message>
    <message>
        <source>Foes’ bonus to hit</source>
        <translation>Bonus ennemi au toucher</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Jets de sauvegarde</translation>
    </message>
    <message>
        <source>Move (%)</source>
        <translation>Mouvement (%)</translation>
    </message>
    <message>
        <source>Cannot strike, shoot or cast</source>
        <translation>Ni attaque, ni tir, ni sort</translation>
    </message>
    <message>
        <source>Count the rolls that I type in battle for this die</source>
        <translation>Compter pour ce dé les jets que je saisis en bataille</translation>
    </message>
    <message>
        <source>Tally for each face</source>
        <translation>Décompte par face</translation>
    </message>
    <message>
        <source>Give a count for each of the %1 faces.</source>
        <translation>Donnez un nombre pour chacune des %1 faces.</translation>
    </message>
    <message>
        <source>Add rolls</source>
        <translation>Ajouter des jets</translation>
    </message>
    <message>
        <source>This die has no face %1.</source>
        <translation>Ce dé n’a pas de face %1.</translation>
    </message>
    <message>
        <source>like 13 2 20, then Enter</source>
        <translation>ex. 13 2 20, puis Entrée</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cône</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>of fire</comment>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Aura</source>
        <translation>Aura</translation>
    </message>
    <message>
        <source>In inches, as the rulebook lists it</source>
        <translation>En pouces, comme indiqué dans les règles</translation>
    </message>
    <message>
        <source>Diameter (″)</source>
        <translation>Diamètre (″)</translation>
    </message>
    <message>
        <source>Length (″)</source>
        <translation>Longueur (″)</translation>
    </message>
    <message>
        <source>Width (″)</source>
        <translation>Largeur (″)</translation>
    </message>
    <message>
        <source>Range (″)</source>
        <translation>Portée (″)</translation>
    </message>
    <message>
        <source>0 starts at the caster</source>
        <translation>0&#xa0;: part du lanceur</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>A save</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Is not allowed</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Halves it</source>
        <translation>Demi-dégâts</translation>
    </message>
    <message>
        <source>Negates it</source>
        <translation>Annule l’effet</translation>
    </message>
    <message>
        <source>Affects</source>
        <translation>Affecte</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Les alliés</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Les ennemis</translation>
    </message>
    <message>
        <source>Up to hit dice</source>
        <translation>Dés de vie max.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>sans limite</translation>
    </message>
    <message>
        <source>Casting segments</source>
        <translation>Segments d’incantation</translation>
    </message>
    <message>
        <source>Ten to a round; 0 for a breath or innate power</source>
        <translation>Dix par round&#xa0;; 0 pour un souffle ou un pouvoir inné</translation>
    </message>
    <message>
        <source>Rounds of delay</source>
        <translation>Rounds de délai</translation>
    </message>
    <message>
        <source>Rounds on the map</source>
        <translation>Rounds sur la carte</translation>
    </message>
    <message>
        <source>Strikes every round that it stays</source>
        <translation>Frappe à chaque round de présence</translation>
    </message>
    <message>
        <source>What the condition does</source>
        <translation>Effets de l’état</translation>
    </message>
    <message>
        <source>%1 has a figure or a list that is out of range.</source>
        <translation>%1&#xa0;: une valeur ou une liste est hors limites.</translation>
    </message>
    <message>
        <source>A counter needs a name.</source>
        <translation>Il faut un nom au pion.</translation>
    </message>
    <message>
        <source>%1 belongs to no side.</source>
        <translation>«&#xa0;%1&#xa0;» n’appartient à aucun camp.</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 figures.</source>
        <translation>%1&#xa0;: il faut de 1 à %2 figurines.</translation>
    </message>
    <message>
        <source>%1 would be a block of %2 figures, and the most is %3. Make it several units.</source>
        <translation>«&#xa0;%1&#xa0;» ferait un bloc de %2 figurines, pour un maximum de %3. Faites-en plusieurs unités.</translation>
    </message>
    <message>
        <source>%1 would be off the table.</source>
        <translation>«&#xa0;%1&#xa0;» serait hors de la table.</translation>
    </message>
    <message>
        <source>More than %1 counters would lie on one spot.</source>
        <translation>Plus de %1 pions se trouveraient au même endroit.</translation>
    </message>
    <message>
        <source>A side needs a name and a colour.</source>
        <translation>Il faut un nom et une couleur au camp.</translation>
    </message>
    <message>
        <source>The table would be %1 by %2. Each side must be from 2″ to %3.</source>
        <translation>La table ferait %1 sur %2. Chaque côté doit mesurer de 2″ à %3.</translation>
    </message>
    <message>
        <source>A tight stack cannot hold fewer men than a normal one.</source>
        <translation>Une pile serrée ne peut pas contenir moins d’hommes qu’une pile normale.</translation>
    </message>
    <message>
        <source>The fog or the map picture</source>
        <translation>Le brouillard ou l’image de carte</translation>
    </message>
    <message>
        <source>The scale or grid</source>
        <translation>L’échelle ou la grille</translation>
    </message>
    <message>
        <source>The round, clock or dice tally</source>
        <translation>Le round, l’horloge ou le décompte des dés</translation>
    </message>
    <message>
        <source>A campaign holds at most %1 creatures of your own, and as many templates.</source>
        <translation>Une campagne contient au plus %1 créatures personnelles, et autant de gabarits.</translation>
    </message>
    <message>
        <source>A battle holds at most %1 counters.</source>
        <translation>Une bataille contient au plus %1 pions.</translation>
    </message>
    <message>
        <source>A battle has from 1 to %1 sides.</source>
        <translation>Une bataille compte de 1 à %1 camps.</translation>
    </message>
    <message>
        <source>A battle holds at most %1 pieces of terrain.</source>
        <translation>Une bataille contient au plus %1 éléments de terrain.</translation>
    </message>
    <message>
        <source>A campaign has from 1 to %1 battles.</source>
        <translation>Une campagne compte de 1 à %1 batailles.</translation>
    </message>
    <message>
        <source>The standing armies are at most %1, with %2 units in all.</source>
        <translation>Il y a au plus %1 armées permanentes, avec %2 unités en tout.</translation>
    </message>
    <message>
        <source>The list of battles or of armies</source>
        <translation>La liste des batailles ou des armées</translation>
    </message>
    <message numerus="yes">
        <source>lost %n figure(s)</source>
        <translation>
            <numerusform>%n figurine perdue</numerusform>
            <numerusform>%n figurines perdues</numerusform>
        </translation>
    </message>
    <message>
        <source>lost nobody</source>
        <translation>aucune perte</translation>
    </message>
    <message>
        <source>%1 of them taken prisoner</source>
        <translation>dont %1 en captivité</translation>
    </message>
    <message>
        <source>the rest at %1%</source>
        <translation>le reste à %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 fell</source>
        <translation>%1 a succombé</translation>
    </message>
    <message>
        <source>%1 wounded</source>
        <translation>%1 a subi des blessures</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rested, and healed.</source>
        <translation>Repos et guérison.</translation>
    </message>
    <message numerus="yes">
        <source>Took on %n recruit(s).</source>
        <translation>
            <numerusform>Arrivée de %n recrue.</numerusform>
            <numerusform>Arrivée de %n recrues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Joined by %1, with %n figure(s).</source>
        <translation>
            <numerusform>Renfort&#xa0;: %1, avec %n figurine.</numerusform>
            <numerusform>Renfort&#xa0;: %1, avec %n figurines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Got back %n prisoner(s).</source>
        <translation>
            <numerusform>Retour de %n prisonnier.</numerusform>
            <numerusform>Retour de %n prisonniers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Vos créations</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Round %1 has begun already.</source>
        <translation>Le round %1 a déjà commencé.</translation>
    </message>
    <message>
        <source>Name and count</source>
        <translation>Nom et effectif</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Their own</source>
        <translation>Leur camp</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>Insigne</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losange</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>shape</comment>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Gully</source>
        <translation>Ravin</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Accidenté</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lac</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Gué</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Entrenchment</source>
        <translation>Retranchement</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Breach</source>
        <translation>Brèche</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bâtiment</translation>
    </message>
    <message>
        <source>Freehand mark</source>
        <translation>Tracé libre</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Structure points</source>
        <translation>Points de structure</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Points perdus</translation>
    </message>
    <message>
        <source>Up to the roof</source>
        <translation>Jusqu’au plafond</translation>
    </message>
    <message>
        <source>Nobody sees or shoots over it, as in a dungeon</source>
        <translation>Nul ne voit ni ne tire par-dessus, comme dans un donjon</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>of a gate</comment>
        <translation>Ouverte</translation>
    </message>
    <message>
        <source>DM only</source>
        <translation>MD seulement</translation>
    </message>
    <message>
        <source>It counts in the rules, but the players are not shown it</source>
        <translation>Compte dans les règles, mais n’est pas montré aux joueurs</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Au sol</translation>
    </message>
    <message>
        <source>On a wall</source>
        <translation>Sur un mur</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>En vol</translation>
    </message>
    <message>
        <source>Write up to %1 corners in table inches, like 10,4 12.5,6.</source>
        <translation>Écrivez jusqu’à %1 angles en pouces de table, comme 10,4 12.5,6.</translation>
    </message>
    <message>
        <source>Across (″)</source>
        <translation>Horizontal (″)</translation>
    </message>
    <message>
        <source>Down (″)</source>
        <translation>Vertical (″)</translation>
    </message>
    <message>
        <source>Direction (°)</source>
        <translation>Direction (°)</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Angles</translation>
    </message>
    <message>
        <source>%1 · beyond its range of %2</source>
        <translation>%1 · au-delà de sa portée de %2</translation>
    </message>
    <message>
        <source>%1 · in range</source>
        <translation>%1 · à portée</translation>
    </message>
    <message>
        <source>It takes two sides.</source>
        <translation>Il faut deux camps.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>A side cannot attack itself.</source>
        <translation>Un camp ne peut pas s’attaquer lui-même.</translation>
    </message>
    <message>
        <source>%1: conditions and kill value</source>
        <translation>%1&#xa0;: conditions et puissance</translation>
    </message>
    <message>
        <source>Kill value</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Of its missile troops</source>
        <translation>Celle de ses tireurs</translation>
    </message>
    <message>
        <source>%1 attacks, with %2 HD</source>
        <translation>%1&#xa0;: en attaque, avec %2 DV</translation>
    </message>
    <message>
        <source>%1 defends, with %2 HD</source>
        <translation>%1&#xa0;: en défense, avec %2 DV</translation>
    </message>
    <message>
        <source>Kill value, missile troops only</source>
        <translation>Puissance, tireurs seuls</translation>
    </message>
    <message>
        <source>Before its tactic</source>
        <translation>Avant sa tactique</translation>
    </message>
    <message>
        <source>In a barrage</source>
        <translation>En barrage</translation>
    </message>
    <message>
        <source>Army tactics</source>
        <translation>Tactiques d’armée</translation>
    </message>
    <message>
        <source>Whole armies at once, with or without a map. Each side picks a tactic in secret.</source>
        <translation>Des armées entières, avec ou sans carte. Chaque camp choisit une tactique en secret.</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Raid</translation>
    </message>
    <message>
        <source>Wound or heal</source>
        <translation>Blesser ou soigner</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminer la bataille</translation>
    </message>
    <message>
        <source>Multiply the conditions, rather than adding them</source>
        <translation>Multiplier les conditions au lieu de les additionner</translation>
    </message>
    <message>
        <source>%1 HD</source>
        <translation>%1 DV</translation>
    </message>
    <message>
        <source>Civilians: %1 hurt, %2 of them dead</source>
        <translation>Victimes civiles&#xa0;: %1, dont morts&#xa0;: %2</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Multiply an army’s conditions. The attacker’s figure is first.</source>
        <translation>Multipliez les conditions d’une armée. La valeur de l’attaquant vient en premier.</translation>
    </message>
    <message>
        <source>Add up an army’s conditions. The attacker’s figure is first.</source>
        <translation>Additionnez les conditions d’une armée. La valeur de l’attaquant vient en premier.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactiques</translation>
    </message>
    <message>
        <source>Each side picks one in secret, and both are shown together.</source>
        <translation>Chaque camp en choisit une en secret, et les deux sont révélées ensemble.</translation>
    </message>
    <message>
        <source>An exchange</source>
        <translation>Un échange</translation>
    </message>
    <message>
        <source>Each army deals kill value × situation × tactic in hit dice, both at once. Its units share what it takes by their hit dice left.</source>
        <translation>Les deux armées infligent en même temps puissance × situation × tactique en dés de vie. Leurs unités se partagent les dégâts selon leurs dés de vie restants.</translation>
    </message>
    <message>
        <source>The hit dice of damage that all its figures would do in one round, against the enemy’s mean armour class. In a barrage, and for both sides at a fortified place, only missile troops count.</source>
        <translation>Les dés de vie de dégâts que toutes ses figurines feraient en un round, contre la classe d’armure moyenne de l’ennemi. En barrage, et pour les deux camps à une place forte, seuls les tireurs comptent.</translation>
    </message>
    <message>
        <source>Flight and surrender</source>
        <translation>Fuite et reddition</translation>
    </message>
    <message>
        <source>An army that flees from one that defends or flees escapes, which ends the battle. One that surrenders is captured; but against an assault it is wiped out, and deals an eighth of its value.</source>
        <translation>Une armée qui fuit devant une armée en défense ou en fuite s’échappe, ce qui met fin à la bataille. Celle qui se rend est capturée&#xa0;; mais face à un assaut, elle est anéantie et inflige un huitième de sa puissance.</translation>
    </message>
    <message>
        <source>Raids</source>
        <translation>Raids</translation>
    </message>
    <message>
        <source>On an army or an unfortified settlement with no warning, the raiders deal × 5 and the defenders × 1/8.</source>
        <translation>Contre une armée ou une localité non fortifiée prise au dépourvu, les assaillants infligent × 5 et les défenseurs × 1/8.</translation>
    </message>
    <message>
        <source>Civilians</source>
        <translation>Civils</translation>
    </message>
    <message>
        <source>In an urban village or anything larger, a tenth of both armies’ values is the number hurt. A quarter of them die.</source>
        <translation>Dans un bourg ou toute localité plus grande, le nombre de victimes est le dixième de la puissance des deux armées. Un quart d’entre elles meurent.</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>After the anonymous Mass Combat Rules Upgrade, with Sandtable’s rulings where it is silent.</source>
        <translation>D’après le texte anonyme Mass Combat Rules Upgrade, complété par les arbitrages de Sandtable.</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Dégâts infligés</translation>
    </message>
    <message>
        <source>Own tactic down, the enemy’s across</source>
        <translation>Votre tactique en ligne, celle de l’ennemi en colonne</translation>
    </message>
    <message>
        <source>escapes</source>
        <translation>s’échappe</translation>
    </message>
    <message>
        <source>The computer plays %1</source>
        <translation>L’ordinateur joue le camp %1</translation>
    </message>
    <message>
        <source>Tactic of %1</source>
        <translation>Tactique du camp %1</translation>
    </message>
    <message>
        <source>Tactic</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>Hit dice that %1 deals, over those it takes</source>
        <translation>%1&#xa0;: dés de vie infligés, au-dessus de ceux subis</translation>
    </message>
    <message>
        <source>Rows: %1. Columns: %2</source>
        <translation>Lignes&#xa0;: %1. Colonnes&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>fuite</translation>
    </message>
    <message>
        <source>%1: an escape ends the battle.</source>
        <translation>%1&#xa0;: une fuite réussie met fin à la bataille.</translation>
    </message>
    <message>
        <source>%1: %2 loses %3 HD, and %4 loses %5 HD.</source>
        <translation>%1&#xa0;: le camp %2 perd %3 DV, et le camp %4 perd %5 DV.</translation>
    </message>
    <message>
        <source>The computer’s mix for %1</source>
        <translation>Dosage de l’ordinateur pour le camp %1</translation>
    </message>
    <message>
        <source>The keys</source>
        <translation>Les touches du clavier</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Victimes</translation>
    </message>
    <message>
        <source>Of those, dead</source>
        <translation>Dont morts</translation>
    </message>
    <message>
        <source>the tactic of %1</source>
        <translation>la tactique (%1)</translation>
    </message>
    <message>
        <source>%1 has yet to pick a tactic.</source>
        <translation>Le camp %1 n’a pas encore choisi de tactique.</translation>
    </message>
    <message>
        <source>%1 has nobody on the field.</source>
        <translation>Le camp %1 n’a personne sur le terrain.</translation>
    </message>
    <message>
        <source>Reveal the tactics</source>
        <translation>Révéler les tactiques</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>Rase campagne</translation>
    </message>
    <message>
        <source>Mountains, high</source>
        <translation>Haute montagne</translation>
    </message>
    <message>
        <source>Mountains, low</source>
        <translation>Basse montagne</translation>
    </message>
    <message>
        <source>Hills, high ground</source>
        <translation>Collines, en hauteur</translation>
    </message>
    <message>
        <source>Hills, low ground</source>
        <translation>Collines, en contrebas</translation>
    </message>
    <message>
        <source>Entrenched</source>
        <translation>Retranchements</translation>
    </message>
    <message>
        <source>Fortified</source>
        <translation>Place forte</translation>
    </message>
    <message>
        <source>Dense jungle</source>
        <translation>Jungle dense</translation>
    </message>
    <message>
        <source>Light jungle</source>
        <translation>Jungle claire</translation>
    </message>
    <message>
        <source>Dense forest</source>
        <translation>Forêt dense</translation>
    </message>
    <message>
        <source>Light forest</source>
        <translation>Forêt claire</translation>
    </message>
    <message>
        <source>Rural village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Urban village</source>
        <translation>Bourg</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Cité</translation>
    </message>
    <message>
        <source>Metropolis</source>
        <translation>Métropole</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fuite</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Piège</translation>
    </message>
    <message>
        <source>Encircle</source>
        <translation>Encerclement</translation>
    </message>
    <message>
        <source>Counter-attack</source>
        <translation>Contre-attaque</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>Divide and conquer</source>
        <translation>Diviser pour vaincre</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Reddition</translation>
    </message>
    <message>
        <source>{attacker}: {first}. {defender}: {second}.</source>
        <translation>{attacker}&#xa0;: {first}. {defender}&#xa0;: {second}.</translation>
    </message>
    <message>
        <source>{side}: kill value {kill}, situation {situation}, tactic {tactic}: {dealt} HD dealt.</source>
        <translation>{side}&#xa0;: puissance {kill}, situation {situation}, tactique {tactic}&#xa0;: {dealt} DV de dégâts.</translation>
    </message>
    <message>
        <source>{side} gives no quarter.</source>
        <translation>Le camp {side} ne fait pas de quartier.</translation>
    </message>
    <message>
        <source>{side}: {lost} HD lost, which is {percent}%.</source>
        <translation>{side}&#xa0;: perte de {lost} DV, soit {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>{side}: wiped out.</source>
        <translation>{side}&#xa0;: armée anéantie.</translation>
    </message>
    <message>
        <source>{side}: losses taken.</source>
        <translation>{side}&#xa0;: pertes subies.</translation>
    </message>
    <message>
        <source>The armies do not come to blows.</source>
        <translation>Les armées n’en viennent pas aux mains.</translation>
    </message>
    <message>
        <source>{side} surrenders, and is captured.</source>
        <translation>Le camp {side} se rend, et il est capturé.</translation>
    </message>
    <message>
        <source>{side} escapes.</source>
        <translation>Le camp {side} s’échappe.</translation>
    </message>
    <message>
        <source>{attacker} raids {defender}.</source>
        <translation>Raid du camp {attacker} contre le camp {defender}.</translation>
    </message>
    <message>
        <source>Civilians: {hurt} hurt, {dead} of them dead. In all, {all} and {all_dead}.</source>
        <translation>Victimes civiles&#xa0;: {hurt}, dont morts&#xa0;: {dead}. En tout, {all} et {all_dead}.</translation>
    </message>
    <message>
        <source>Civilians are caught in the fighting.</source>
        <translation>Des civils sont pris dans les combats.</translation>
    </message>
    <message>
        <source>%1 raids %2</source>
        <translation>Raid&#xa0;: %1 contre %2</translation>
    </message>
    <message>
        <source>Only against an army or a settlement that has had no warning. There are no tactics.</source>
        <translation>Seulement contre une armée ou une localité prise au dépourvu. Il n’y a pas de tactiques.</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Mène le raid</translation>
    </message>
    <message>
        <source>Caught unawares</source>
        <translation>Pris au dépourvu</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Inflige</translation>
    </message>
    <message>
        <source>A fortified place cannot be raided.</source>
        <translation>Pas de raid possible contre une place forte.</translation>
    </message>
    <message>
        <source>There has been fighting, so %1 is warned.</source>
        <translation>Il y a eu des combats&#xa0;: le camp %1 est sur ses gardes.</translation>
    </message>
    <message>
        <source>Press forward in good order</source>
        <translation>Avancer en bon ordre</translation>
    </message>
    <message>
        <source>Charge, whatever it costs</source>
        <translation>Charger, coûte que coûte</translation>
    </message>
    <message>
        <source>Hold the ground behind shields</source>
        <translation>Tenir derrière les boucliers</translation>
    </message>
    <message>
        <source>Get away from the field</source>
        <translation>Quitter le champ de bataille</translation>
    </message>
    <message>
        <source>Draw them into an ambush</source>
        <translation>Les attirer dans une embuscade</translation>
    </message>
    <message>
        <source>Close round a foe who stands still</source>
        <translation>Cerner un ennemi immobile</translation>
    </message>
    <message>
        <source>Let them come, then hit back</source>
        <translation>Les laisser venir, puis riposter</translation>
    </message>
    <message>
        <source>Only shoot, and hope not to be reached</source>
        <translation>Tirer, en espérant éviter le contact</translation>
    </message>
    <message>
        <source>Split their centre, then each half</source>
        <translation>Percer leur centre, puis battre chaque moitié</translation>
    </message>
    <message>
        <source>Lay down arms</source>
        <translation>Déposer les armes</translation>
    </message>
    <message>
        <source>The share of figures left is the share of heads left. Those who routed come back.</source>
        <translation>La part de figurines restantes donne la part de survivants. Les fuyards reviennent.</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) for %1</source>
        <translation>
            <numerusform>%n dé, dégâts %1</numerusform>
            <numerusform>%n dés, dégâts %1</numerusform>
        </translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>mouv. %1</translation>
    </message>
    <message>
        <source>shoots %1 to %2</source>
        <translation>tir %1 jusqu’à %2</translation>
    </message>
    <message>
        <source>always hits</source>
        <translation>touche toujours</translation>
    </message>
    <message>
        <source>mounted</source>
        <translation>monté</translation>
    </message>
    <message>
        <source>pikes</source>
        <translation>piques</translation>
    </message>
    <message>
        <source>hates the sun</source>
        <translation>craint le soleil</translation>
    </message>
    <message>
        <source>Book of War</source>
        <translation>Book of War</translation>
    </message>
    <message>
        <source>Blocks of figures that shrink as they fall, a d6 for each, and armies bought with points.</source>
        <translation>Des blocs de figurines qui fondent au fil des pertes, un d6 pour chacune, et des armées achetées en points.</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Phase suivante</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Remove or bring back figures</source>
        <translation>Retirer ou ramener des figurines</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Points for each army</source>
        <translation>Points par armée</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sans limite</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un tour</translation>
    </message>
    <message>
        <source>A 12″ move</source>
        <translation>Un mouvement de 12″</translation>
    </message>
    <message>
        <source>Men to a figure</source>
        <translation>Hommes par figurine</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 pts</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) · armour %1 · health %2</source>
        <translation>
            <numerusform>%n figurine · armure %1 · santé %2</numerusform>
            <numerusform>%n figurines · armure %1 · santé %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Heroes: %1</source>
        <translation>Héros&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 yet to move</source>
        <translation>%1 à déplacer</translation>
    </message>
    <message>
        <source>%1 yet to attack</source>
        <translation>%1 à faire attaquer</translation>
    </message>
    <message>
        <source>%1 yet to check</source>
        <translation>%1 à tester</translation>
    </message>
    <message>
        <source>d6 targets</source>
        <translation>Seuils au d6</translation>
    </message>
    <message>
        <source>Hit dice across, AC down</source>
        <translation>Dés de vie en colonne, CA en ligne</translation>
    </message>
    <message>
        <source>Rounds to a turn</source>
        <translation>Rounds par tour</translation>
    </message>
    <message>
        <source>Sides of the hit and damage die</source>
        <translation>Faces du dé de vie et de dégâts</translation>
    </message>
    <message>
        <source>Men along a figure’s front</source>
        <translation>Hommes de front par figurine</translation>
    </message>
    <message>
        <source>Lawful</source>
        <translation>Loyal</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <translation>Chaotique</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuages</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>%1: half dice, off open ground or in rain.</source>
        <translation>%1&#xa0;: moitié des dés, hors terrain dégagé ou sous la pluie.</translation>
    </message>
    <message>
        <source>The pikes do double damage, though a hit never fells more than one figure.</source>
        <translation>Les piques font double dégâts, mais une touche n’abat jamais plus d’une figurine.</translation>
    </message>
    <message>
        <source>Pikes first: %1 → %2</source>
        <translation>Piques d’abord&#xa0;: %1 → %2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modificateurs</translation>
    </message>
    <message>
        <source>On open ground</source>
        <translation>En terrain dégagé</translation>
    </message>
    <message>
        <source>Other bonus to hit</source>
        <translation>Autre bonus au toucher</translation>
    </message>
    <message>
        <source>%1 in contact</source>
        <translation>%1 au contact</translation>
    </message>
    <message>
        <source>%1: not in contact with the target.</source>
        <translation>%1&#xa0;: pas au contact de la cible.</translation>
    </message>
    <message>
        <source>%1: already fought this round.</source>
        <translation>%1&#xa0;: combat déjà livré ce round.</translation>
    </message>
    <message>
        <source>already shot this round</source>
        <translation>tir déjà effectué ce round</translation>
    </message>
    <message>
        <source>already fought this round</source>
        <translation>combat déjà livré ce round</translation>
    </message>
    <message>
        <source>moved more than half</source>
        <translation>plus d’un demi-mouvement</translation>
    </message>
    <message>
        <source>in contact with the enemy</source>
        <translation>au contact de l’ennemi</translation>
    </message>
    <message>
        <source>out of range, which ends at %1</source>
        <translation>hors de portée, limitée à %1</translation>
    </message>
    <message>
        <source>the target is sheltered (%1)</source>
        <translation>la cible est à l’abri (%1)</translation>
    </message>
    <message>
        <source>no roll could hit</source>
        <translation>aucun jet ne toucherait</translation>
    </message>
    <message>
        <source>no line of sight (%1)</source>
        <translation>pas de ligne de vue (%1)</translation>
    </message>
    <message>
        <source>Figures that shoot</source>
        <translation>Figurines qui tirent</translation>
    </message>
    <message>
        <source>%1: half dice, as it has moved.</source>
        <translation>%1&#xa0;: moitié des dés, après un mouvement.</translation>
    </message>
    <message>
        <source>the morale of %1</source>
        <translation>le moral (%1)</translation>
    </message>
    <message>
        <source>Figures just lost</source>
        <translation>Pertes récentes</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>2d6 must reach the number needed, or the unit routs and leaves the field.</source>
        <translation>2d6 doit atteindre le score requis, sinon l’unité part en déroute et quitte le terrain.</translation>
    </message>
    <message>
        <source>%1: %2 left, %3 just lost</source>
        <translation>%1&#xa0;: reste %2, pertes récentes %3</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Tient</translation>
    </message>
    <message>
        <source>Usual need</source>
        <translation>Jet requis de base</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Figures left for each lost</source>
        <translation>Figurines restantes par perte</translation>
    </message>
    <message>
        <source>Morale bonus</source>
        <translation>Bonus de moral</translation>
    </message>
    <message>
        <source>Good shots</source>
        <translation>Bons tireurs</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armure</translation>
    </message>
    <message>
        <source>A third of its health</source>
        <translation>Un tiers de sa santé</translation>
    </message>
    <message>
        <source>Beyond half range</source>
        <translation>Au-delà de la mi-portée</translation>
    </message>
    <message>
        <source>Melee: {unit} against {target}.</source>
        <translation>Mêlée&#xa0;: {unit} contre {target}.</translation>
    </message>
    <message>
        <source>Missiles: {unit} at {target}.</source>
        <translation>Tir&#xa0;: {unit} sur {target}.</translation>
    </message>
    <message>
        <source>{unit}: the pikes strike first.</source>
        <translation>{unit}&#xa0;: les piques frappent d’abord.</translation>
    </message>
    <message>
        <source>{unit} → {target}: {dice} needing {need} ({terms}): {hits}.</source>
        <translation>{unit} → {target}&#xa0;: {dice}, {need} requis ({terms})&#xa0;: {hits}.</translation>
    </message>
    <message>
        <source>{unit} → {target}: {hits}, with no roll.</source>
        <translation>{unit} → {target}&#xa0;: {hits}, sans jet.</translation>
    </message>
    <message>
        <source>{unit}: hurt, but no figure falls.</source>
        <translation>{unit}&#xa0;: dégâts subis, mais aucune figurine ne tombe.</translation>
    </message>
    <message>
        <source>{unit}: only its heroes are left.</source>
        <translation>{unit}&#xa0;: il ne reste que les héros.</translation>
    </message>
    <message>
        <source>{unit}: morale holds. Rolled {roll}, needed {need} ({terms}).</source>
        <translation>{unit}&#xa0;: le moral tient. Jet de {roll} pour {need} requis ({terms}).</translation>
    </message>
    <message>
        <source>{unit}: routed. Rolled {roll}, needed {need} ({terms}).</source>
        <translation>{unit}&#xa0;: déroute. Jet de {roll} pour {need} requis ({terms}).</translation>
    </message>
    <message>
        <source>The sun shines.</source>
        <translation>Le soleil brille.</translation>
    </message>
    <message>
        <source>The sky is cloudy.</source>
        <translation>Le ciel est couvert.</translation>
    </message>
    <message>
        <source>It is raining.</source>
        <translation>Il pleut.</translation>
    </message>
    <message numerus="yes">
        <source>A box is %n figure(s).</source>
        <translation>
            <numerusform>Une case vaut %n figurine.</numerusform>
            <numerusform>Une case vaut %n figurines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cost of a figure</source>
        <translation>Coût par figurine</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Un round</translation>
    </message>
    <message>
        <source>Each side in turn moves, then shoots or fights, and then all who lost figures check morale. Defenders do not strike back.</source>
        <translation>Chaque camp à son tour se déplace, puis tire ou combat, puis tous ceux qui ont perdu des figurines testent leur moral. Les défenseurs ne ripostent pas.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>A d6 for each attack of each figure in contact. Add a third of its health, rounded down, and reach the target’s armour. A hit does its damage in points, up to one figure’s health. Each full health of points removes a figure.</source>
        <translation>Un d6 par attaque de chaque figurine au contact. Ajoutez le tiers de sa santé, arrondi à l’inférieur, pour atteindre l’armure de la cible. Une touche inflige ses dégâts en points, au plus la santé d’une figurine. Chaque fois que les points égalent la santé, retirez une figurine.</translation>
    </message>
    <message>
        <source>No armour: AC 9 or worse</source>
        <translation>Sans armure&#xa0;: CA 9 ou pire</translation>
    </message>
    <message>
        <source>Leather: AC 8 to 6</source>
        <translation>Cuir&#xa0;: CA 8 à 6</translation>
    </message>
    <message>
        <source>Chain: AC 5 and 4</source>
        <translation>Mailles&#xa0;: CA 5 et 4</translation>
    </message>
    <message>
        <source>Plate: AC 3 to 0</source>
        <translation>Plates&#xa0;: CA 3 à 0</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Meilleure</translation>
    </message>
    <message>
        <source>Half dice after moving up to half; none after more, in contact, or into woods or a gully. −1 beyond half range. Range and dice:</source>
        <translation>Moitié des dés après un demi-mouvement au plus&#xa0;; aucun au-delà, au contact, ou vers un bois ou un ravin. −1 au-delà de la mi-portée. Portée et dés&#xa0;:</translation>
    </message>
    <message>
        <source>Short bow</source>
        <translation>Arc court</translation>
    </message>
    <message>
        <source>Longbow</source>
        <translation>Arc long</translation>
    </message>
    <message>
        <source>Light crossbow</source>
        <translation>Arbalète légère</translation>
    </message>
    <message>
        <source>Heavy crossbow</source>
        <translation>Arbalète lourde</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Fronde</translation>
    </message>
    <message>
        <source>Pikes and horse</source>
        <translation>Piques et cavalerie</translation>
    </message>
    <message>
        <source>Two dice a figure, halved off open ground or in rain. Pikes that are first attacked from the front, in the open and dry, strike first for double damage, and the attacker checks morale at once.</source>
        <translation>Deux dés par figurine, moitié moins hors terrain dégagé ou sous la pluie. À la première attaque de face, en terrain dégagé et par temps sec, les piques frappent d’abord pour double dégâts, et l’attaquant teste aussitôt son moral.</translation>
    </message>
    <message>
        <source>2d6 + health + figures left ÷ figures just lost must reach 9, or the unit leaves the field.</source>
        <translation>2d6 + santé + figurines restantes ÷ pertes récentes doit atteindre 9, sinon l’unité quitte le terrain.</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héros</translation>
    </message>
    <message>
        <source>A lone figure always hits and never checks morale. One that leads a unit adds its attack, and cannot be hit until the unit is gone.</source>
        <translation>Une figurine isolée touche toujours et ne teste jamais son moral. À la tête d’une unité, elle y ajoute son attaque et ne peut pas être touchée tant que l’unité existe.</translation>
    </message>
    <message>
        <source>Divide the move by these. Horse doubles them.</source>
        <translation>Divisez le mouvement par ces valeurs, doublées pour la cavalerie.</translation>
    </message>
    <message>
        <source>Woods, hill, rough, gully</source>
        <translation>Bois, colline, accidenté, ravin</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Ruisseau</translation>
    </message>
    <message>
        <source>1–3 sun: orcs and goblins</source>
        <translation>1–3 soleil&#xa0;: orques et gobelins</translation>
    </message>
    <message>
        <source>−1 to hit and morale</source>
        <translation>−1 au toucher et au moral</translation>
    </message>
    <message>
        <source>4–5 cloud</source>
        <translation>4–5 nuages</translation>
    </message>
    <message>
        <source>6 rain</source>
        <translation>6 pluie</translation>
    </message>
    <message>
        <source>half move, −1 to shoot</source>
        <translation>demi-mouvement, −1 au tir</translation>
    </message>
    <message>
        <source>After Book of War by Daniel R. Collins (2011), with Sandtable’s rulings where it is silent.</source>
        <translation>D’après Book of War de Daniel R. Collins (2011), complété par les arbitrages de Sandtable.</translation>
    </message>
    <message>
        <source>Conversion table</source>
        <translation>Table de conversion</translation>
    </message>
    <message>
        <source>Armour (d6)</source>
        <translation>Armure (d6)</translation>
    </message>
    <message>
        <source>Attack dice</source>
        <translation>Dés d’attaque</translation>
    </message>
    <message>
        <source>Damage (points)</source>
        <translation>Dégâts (points)</translation>
    </message>
    <message>
        <source>Move (″)</source>
        <translation>Mouvement (″)</translation>
    </message>
    <message>
        <source>Shooting dice</source>
        <translation>Dés de tir</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Arme de tir</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Base (quarter inches)</source>
        <translation>Socle (quarts de pouce)</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>environ %1</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Monté</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piques</translation>
    </message>
    <message>
        <source>Hates the sun</source>
        <translation>Craint le soleil</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Add a hero</source>
        <translation>Ajouter un héros</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>A lone hero or monster</source>
        <translation>Héros ou monstre isolé</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Capacités</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Files</translation>
    </message>
    <message>
        <source>the weather</source>
        <translation>la météo</translation>
    </message>
    <message>
        <source>It is the turn of %1, and defenders do not strike back.</source>
        <translation>C’est au tour du camp %1, et les défenseurs ne ripostent pas.</translation>
    </message>
    <message>
        <source>%1 pts, over %2</source>
        <translation>%1 pts, plus de %2</translation>
    </message>
    <message>
        <source>%1 of %2 pts</source>
        <translation>%1 pts sur %2</translation>
    </message>
    <message>
        <source>Begin round %1</source>
        <translation>Commencer le round %1</translation>
    </message>
    <message>
        <source>A d6 for each side decides who plays first, and one more the weather.</source>
        <translation>Un d6 par camp décide qui joue en premier, et un autre de la météo.</translation>
    </message>
    <message>
        <source>Each side in turn moves, attacks, and sees who routs.</source>
        <translation>Chaque camp à son tour se déplace, attaque, et voit qui part en déroute.</translation>
    </message>
    <message>
        <source>A d6 for each side. The order holds for the rest of the battle.</source>
        <translation>Un d6 par camp. L’ordre vaut pour le reste de la bataille.</translation>
    </message>
    <message>
        <source>Dice decide</source>
        <translation>Les dés décident</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Orcs and goblins flinch in the sun. Rain slows everyone, and spoils shooting, pikes and horse.</source>
        <translation>Le soleil gêne les orques et les gobelins. La pluie ralentit tout le monde, et nuit au tir, aux piques et à la cavalerie.</translation>
    </message>
    <message>
        <source>A d6</source>
        <translation>Un d6</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s) a hit</source>
        <translation>
            <numerusform>%1, %n point par touche</numerusform>
            <numerusform>%1, %n points par touche</numerusform>
        </translation>
    </message>
    <message>
        <source>With real dice, type how many hit.</source>
        <translation>Avec de vrais dés, saisissez le nombre de touches.</translation>
    </message>
    <message>
        <source>Figures lost</source>
        <translation>Figurines perdues</translation>
    </message>
    <message>
        <source>about %1 of %2</source>
        <translation>environ %1 sur %2</translation>
    </message>
    <message>
        <source>Routs</source>
        <translation>Déroute</translation>
    </message>
    <message>
        <source>Destroys</source>
        <translation>Destruction</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Ramener</translation>
    </message>
    <message>
        <source>For whatever the rules do not cover, such as a spell or a trap.</source>
        <translation>Pour ce que les règles ne prévoient pas, comme un sort ou un piège.</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Blesser</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>In</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>A full counter is wounded to half its total. One at half strength is healed in full.</source>
        <translation>Un pion à plein effectif est réduit à la moitié de son total. Un pion à demi-effectif est entièrement soigné.</translation>
    </message>
    <message>
        <source>A condition needs a name.</source>
        <translation>Il faut un nom à l’état.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Le retirer</translation>
    </message>
    <message>
        <source>the losses of %1</source>
        <translation>les pertes (%1)</translation>
    </message>
    <message>
        <source>the hit points of %1</source>
        <translation>les points de vie (%1)</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Survivants</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Detailed</source>
        <translation>Détaillé</translation>
    </message>
    <message>
        <source>The share of hit dice left is the share of figures left, and of their hit points.</source>
        <translation>La part de dés de vie restants donne la part de figurines restantes, et celle de leurs points de vie.</translation>
    </message>
    <message>
        <source>The hit dice lost are rolled, and spread evenly over the figures.</source>
        <translation>Les dés de vie perdus sont lancés, puis répartis également entre les figurines.</translation>
    </message>
    <message>
        <source>damage by %1</source>
        <translation>les dégâts (%1)</translation>
    </message>
    <message>
        <source>That is over %1 kinds of attack at once. Select fewer counters.</source>
        <translation>Cela fait plus de %1 types d’attaque à la fois. Sélectionnez moins de pions.</translation>
    </message>
    <message>
        <source>Figures able to strike</source>
        <translation>Figurines pouvant frapper</translation>
    </message>
    <message>
        <source>%1 able to strike</source>
        <translation>%1 pouvant frapper</translation>
    </message>
    <message>
        <source>Target’s cover</source>
        <translation>Couvert de la cible</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>From higher ground</source>
        <translation>En position dominante</translation>
    </message>
    <message>
        <source>Weapon against armour</source>
        <translation>Arme contre armure</translation>
    </message>
    <message>
        <source>Hits by</source>
        <translation>Touches par</translation>
    </message>
    <message>
        <source>Split each count over two rolls</source>
        <translation>Répartir chaque effectif sur deux jets</translation>
    </message>
    <message>
        <source>%1: %2, and in no state to act.</source>
        <translation>%1&#xa0;: %2, hors d’état d’agir.</translation>
    </message>
    <message>
        <source>A template already on the map</source>
        <translation>Un gabarit déjà sur la carte</translation>
    </message>
    <message>
        <source>Saving throw for half</source>
        <translation>Sauvegarde pour demi-dégâts</translation>
    </message>
    <message>
        <source>Saving throw negates</source>
        <translation>Sauvegarde pour annuler</translation>
    </message>
    <message>
        <source>Size and time</source>
        <translation>Taille et durée</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Frappe</translation>
    </message>
    <message>
        <source>Ground and walls</source>
        <translation>Au sol et sur les murs</translation>
    </message>
    <message>
        <source>The air</source>
        <translation>En l’air</translation>
    </message>
    <message>
        <source>Ground and air</source>
        <translation>Au sol et en l’air</translation>
    </message>
    <message>
        <source>Figures struck</source>
        <translation>Figurines atteintes</translation>
    </message>
    <message>
        <source>%1 struck, of %2</source>
        <translation>%1&#xa0;: atteintes, sur %2</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Losses, at average damage and with no saves</source>
        <translation>Pertes, aux dégâts moyens et sans sauvegarde</translation>
    </message>
    <message>
        <source>%1 · destroyed</source>
        <translation>%1 · pion détruit</translation>
    </message>
    <message>
        <source>%1 · turns over</source>
        <translation>%1 · pion retourné</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>It strikes as round %1 begins.</source>
        <translation>Il frappe au début du round %1.</translation>
    </message>
    <message>
        <source>It stays until the end of round %1.</source>
        <translation>Il reste jusqu’à la fin du round %1.</translation>
    </message>
    <message>
        <source>A counter with half its figures affected is: %1.</source>
        <translation>Un pion dont la moitié des figurines sont affectées prend l’état&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The wall is longer than its %1.</source>
        <translation>Le mur dépasse sa longueur de %1.</translation>
    </message>
    <message>
        <source>%1: no uses of %2 left.</source>
        <translation>%1&#xa0;: plus aucune utilisation de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Le modifier</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Y mettre fin</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Dissiper %1</translation>
    </message>
    <message>
        <source>The players are not shown the template</source>
        <translation>Le gabarit n’est pas montré aux joueurs</translation>
    </message>
    <message>
        <source>Strike now</source>
        <translation>Frapper maintenant</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n shot(s) each</source>
        <translation>
            <numerusform>%1, %n tir chacun</numerusform>
            <numerusform>%1, %n tirs chacun</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>%1 %2 hp</source>
        <translation>%1 %2 pv</translation>
    </message>
    <message>
        <source>%1 %2 of %3 hp</source>
        <translation>%1 %2 pv sur %3</translation>
    </message>
    <message>
        <source>Batter a gate or wall</source>
        <translation>Enfoncer une porte ou un mur</translation>
    </message>
    <message>
        <source>Spell or breath</source>
        <translation>Sort ou souffle</translation>
    </message>
    <message>
        <source>Morale or rally</source>
        <translation>Moral ou ralliement</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Jet de sauvegarde</translation>
    </message>
    <message>
        <source>One d20</source>
        <translation>Un seul d20</translation>
    </message>
    <message>
        <source>First-edition creatures and spells on 1″ counters. One die settles a whole unit’s blows.</source>
        <translation>Créatures et sorts de la première édition sur des pions de 1″. Un seul dé règle les coups de toute une unité.</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) · AC %1 · %2 of %3</source>
        <translation>
            <numerusform>%n figurine · CA %1 · %2 sur %3</numerusform>
            <numerusform>%n figurines · CA %1 · %2 sur %3</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 yet to shoot</source>
        <translation>%1 à faire tirer</translation>
    </message>
    <message>
        <source>%1 yet to fight</source>
        <translation>%1 à faire combattre</translation>
    </message>
    <message>
        <source>Reply: %1 → %2</source>
        <translation>Riposte&#xa0;: %1 → %2</translation>
    </message>
    <message>
        <source>The odds allow for being struck first.</source>
        <translation>Les chances comptent le premier coup reçu.</translation>
    </message>
    <message>
        <source>surprise of %1</source>
        <translation>la surprise (%1)</translation>
    </message>
    <message>
        <source>first strike by %1</source>
        <translation>le premier coup (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n attacker(s)</source>
        <translation>
            <numerusform>%n attaquant</numerusform>
            <numerusform>%n attaquants</numerusform>
        </translation>
    </message>
    <message>
        <source>Need across, roll down</source>
        <translation>Score requis en colonne, jet en ligne</translation>
    </message>
    <message>
        <source>First to strike</source>
        <translation>Premier à frapper</translation>
    </message>
    <message>
        <source>Both at once</source>
        <translation>Les deux à la fois</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>Surpris</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Aucun des deux</translation>
    </message>
    <message>
        <source>Reply strikes</source>
        <translation>Cible de la riposte</translation>
    </message>
    <message>
        <source>Figures in the reply</source>
        <translation>Figurines qui ripostent</translation>
    </message>
    <message>
        <source>Reply’s bonus to hit</source>
        <translation>Bonus de la riposte</translation>
    </message>
    <message>
        <source>Attack on the</source>
        <translation>Attaque de</translation>
    </message>
    <message>
        <source>Side they stand at</source>
        <translation>Selon leur position</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanc</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Merge each routine into one attack</source>
        <translation>Réunir chaque série en une attaque</translation>
    </message>
    <message>
        <source>cannot reach a flying target</source>
        <translation>impossible d’atteindre une cible en vol</translation>
    </message>
    <message>
        <source>more than 1″ from the target</source>
        <translation>à plus de 1″ de la cible</translation>
    </message>
    <message>
        <source>needs ladders to reach the top of the wall</source>
        <translation>il faut des échelles pour atteindre le haut du mur</translation>
    </message>
    <message>
        <source>%1: charged in round %2, and may charge once in ten rounds.</source>
        <translation>%1&#xa0;: charge déjà faite au round %2, et une seule est permise en dix rounds.</translation>
    </message>
    <message>
        <source>Others have filled that edge this round, so there is no room to strike.</source>
        <translation>D’autres occupent tout ce bord ce round&#xa0;: il n’y a pas la place de frapper.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Target strikes back</source>
        <translation>La cible riposte</translation>
    </message>
    <message>
        <source>The attacker stays hidden from the players until you press H.</source>
        <translation>L’attaquant reste caché aux joueurs tant que vous n’appuyez pas sur H.</translation>
    </message>
    <message>
        <source>As measured</source>
        <translation>Selon la mesure</translation>
    </message>
    <message>
        <source>short range</source>
        <translation>portée courte</translation>
    </message>
    <message>
        <source>medium range</source>
        <translation>portée moyenne</translation>
    </message>
    <message>
        <source>long range</source>
        <translation>portée longue</translation>
    </message>
    <message>
        <source>out of range</source>
        <translation>hors de portée</translation>
    </message>
    <message>
        <source>%1: out of range, which ends at %2.</source>
        <translation>%1&#xa0;: hors de portée, limitée à %2.</translation>
    </message>
    <message>
        <source>%1: too little ammunition for a round’s shooting.</source>
        <translation>%1&#xa0;: trop peu de munitions pour un round de tir.</translation>
    </message>
    <message>
        <source>%1: already shot or cast this round.</source>
        <translation>%1&#xa0;: tir ou sort déjà effectué ce round.</translation>
    </message>
    <message>
        <source>%1: this weapon cannot be used in rain.</source>
        <translation>%1&#xa0;: cette arme est inutilisable sous la pluie.</translation>
    </message>
    <message>
        <source>%1: no missile weapon.</source>
        <translation>%1&#xa0;: pas d’arme de tir.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>%1: locked in melee, where friends may be hit.</source>
        <translation>%1&#xa0;: en pleine mêlée, des alliés risquent d’être touchés.</translation>
    </message>
    <message>
        <source>2d6 at or under the score, or the unit flees until it is rallied.</source>
        <translation>2d6 inférieur ou égal au score, sinon l’unité fuit jusqu’à son ralliement.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Rallies</source>
        <translation>Se rallie</translation>
    </message>
    <message>
        <source>{amount} HD</source>
        <translation>{amount} DV</translation>
    </message>
    <message>
        <source>{amount} hp</source>
        <translation>{amount} pv</translation>
    </message>
    <message>
        <source>THAC0</source>
        <translation>THAC0</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Classe d’armure</translation>
    </message>
    <message>
        <source>From the rear</source>
        <translation>De dos</translation>
    </message>
    <message>
        <source>No shield</source>
        <translation>Sans bouclier</translation>
    </message>
    <message>
        <source>Medium range</source>
        <translation>Portée moyenne</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Portée longue</translation>
    </message>
    <message>
        <source>Cover of woods</source>
        <translation>Couvert des bois</translation>
    </message>
    <message>
        <source>Behind walls</source>
        <translation>Derrière des murs</translation>
    </message>
    <message>
        <source>Higher ground</source>
        <translation>Position dominante</translation>
    </message>
    <message>
        <source>Melee: {unit} against {target}. {order}</source>
        <translation>Mêlée&#xa0;: {unit} contre {target}. {order}</translation>
    </message>
    <message>
        <source>Closing: {unit} first, with the longer weapon.</source>
        <translation>Prise de contact&#xa0;: {unit} d’abord, avec l’arme la plus longue.</translation>
    </message>
    <message>
        <source>Closing with equal reach: {unit} first, as the defender.</source>
        <translation>Prise de contact à allonge égale&#xa0;: {unit} d’abord, en défense.</translation>
    </message>
    <message>
        <source>Joined: {unit} first, with the quicker weapon.</source>
        <translation>Mêlée engagée&#xa0;: {unit} d’abord, avec l’arme la plus rapide.</translation>
    </message>
    <message>
        <source>Dice decide who strikes first.</source>
        <translation>Les dés décident qui frappe en premier.</translation>
    </message>
    <message>
        <source>{unit} first, by the DM’s word.</source>
        <translation>{unit} d’abord, sur décision du MD.</translation>
    </message>
    <message>
        <source>Both strike at once.</source>
        <translation>Les deux frappent en même temps.</translation>
    </message>
    <message>
        <source>No reply.</source>
        <translation>Pas de riposte.</translation>
    </message>
    <message>
        <source>{unit}: surprised, with no blow to strike.</source>
        <translation>{unit}&#xa0;: aucun coup porté, sous l’effet de la surprise.</translation>
    </message>
    <message>
        <source>First strike: {unit}, by {high} to {low}.</source>
        <translation>Premier coup&#xa0;: {unit}, par {high} contre {low}.</translation>
    </message>
    <message>
        <source>{unit}: {roll} for surprise.</source>
        <translation>{unit}&#xa0;: {roll} au jet de surprise.</translation>
    </message>
    <message>
        <source>Missiles: {unit} at {target}, {distance} away.</source>
        <translation>Tir&#xa0;: {unit} sur {target}, à {distance}.</translation>
    </message>
    <message>
        <source>{unit} → {target}, {weapon}: {attacks} needing {need} ({terms}), {roll}: {hits}.</source>
        <translation>{unit} → {target}, {weapon}&#xa0;: {attacks}, {need} requis ({terms}), {roll}&#xa0;: {hits}.</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n attaque</numerusform>
            <numerusform>%n attaques</numerusform>
        </translation>
    </message>
    <message>
        <source>rolled {rolls}</source>
        <translation>jet de {rolls}</translation>
    </message>
    <message>
        <source>a die each</source>
        <translation>un dé chacun</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>sans jet</translation>
    </message>
    <message>
        <source>{dice} rolled for damage: {roll}.</source>
        <translation>Jet de dégâts, {dice}&#xa0;: {roll}.</translation>
    </message>
    <message>
        <source>Too many dice: average damage is used.</source>
        <translation>Trop de dés&#xa0;: les dégâts moyens s’appliquent.</translation>
    </message>
    <message>
        <source>{unit}: {damage} of damage, destroyed.</source>
        <translation>{unit}&#xa0;: {damage} de dégâts, unité détruite.</translation>
    </message>
    <message>
        <source>{unit}: {damage} lost, {state}.</source>
        <translation>{unit}&#xa0;: perte de {damage}, {state}.</translation>
    </message>
    <message>
        <source>{unit}: {damage} regained, {state}.</source>
        <translation>{unit}&#xa0;: récupération de {damage}, {state}.</translation>
    </message>
    <message>
        <source>{unit}: {damage} regenerated, {state}.</source>
        <translation>{unit}&#xa0;: régénération de {damage}, {state}.</translation>
    </message>
    <message numerus="yes">
        <source>{left} of {total} left: turned over to half strength, %n figure(s)</source>
        <translation>
            <numerusform>reste {left} sur {total}&#xa0;: pion retourné à demi-effectif, %n figurine</numerusform>
            <numerusform>reste {left} sur {total}&#xa0;: pion retourné à demi-effectif, %n figurines</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} of {total} left: turned back to full strength</source>
        <translation>reste {left} sur {total}&#xa0;: pion remis à plein effectif</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>unité détruite</translation>
    </message>
    <message>
        <source>{left} of {total} left</source>
        <translation>reste {left} sur {total}</translation>
    </message>
    <message>
        <source>{unit}: morale holds, {roll} against {score} ({terms}).</source>
        <translation>{unit}&#xa0;: le moral tient, {roll} contre {score} ({terms}).</translation>
    </message>
    <message>
        <source>{unit}: morale fails, {roll} against {score} ({terms}).</source>
        <translation>{unit}&#xa0;: le moral cède, {roll} contre {score} ({terms}).</translation>
    </message>
    <message>
        <source>{unit}: rallied, {roll} against {score} ({terms}).</source>
        <translation>{unit}&#xa0;: ralliement, {roll} contre {score} ({terms}).</translation>
    </message>
    <message>
        <source>{unit}: {saved} of {figures} saved, needing {need} ({terms}), {roll}.</source>
        <translation>{unit}&#xa0;: sauvegarde réussie pour {saved} sur {figures}, {need} requis ({terms}), {roll}.</translation>
    </message>
    <message>
        <source>{unit}: {spell}, {size}.</source>
        <translation>{unit}&#xa0;: {spell}, {size}.</translation>
    </message>
    <message>
        <source>{spell}, {size}.</source>
        <translation>{spell}, {size}.</translation>
    </message>
    <message>
        <source>{size} across</source>
        <translation>{size} de large</translation>
    </message>
    <message>
        <source>{size} by {width}</source>
        <translation>{size} sur {width}</translation>
    </message>
    <message>
        <source>Target: {name}</source>
        <translation>Cible&#xa0;: {name}</translation>
    </message>
    <message>
        <source>{spell} will strike in round {round}.</source>
        <translation>{spell} frappera au round {round}.</translation>
    </message>
    <message>
        <source>{spell} strikes.</source>
        <translation>{spell} frappe.</translation>
    </message>
    <message>
        <source>{unit}: {struck} of {figures} struck.</source>
        <translation>{unit}&#xa0;: l’effet en atteint {struck} sur {figures}.</translation>
    </message>
    <message>
        <source>Nobody is struck.</source>
        <translation>Personne n’est atteint.</translation>
    </message>
    <message>
        <source>{unit}: too few are affected for the counter to be {condition}.</source>
        <translation>{unit}&#xa0;: trop peu de figurines affectées pour que le pion prenne l’état {condition}.</translation>
    </message>
    <message>
        <source>{unit} → {terrain}: {roll} on {dice}, {left} of {total} structure points left.</source>
        <translation>{unit} → {terrain}&#xa0;: {roll} sur {dice}, reste {left} sur {total} points de structure.</translation>
    </message>
    <message>
        <source>{unit} → {terrain}: {roll} on {dice}. It is breached!</source>
        <translation>{unit} → {terrain}&#xa0;: {roll} sur {dice}. La brèche est ouverte&#xa0;!</translation>
    </message>
    <message>
        <source>{unit} → {target}: {hits}, needing {need}.</source>
        <translation>{unit} → {target}&#xa0;: {hits}, {need} requis.</translation>
    </message>
    <message>
        <source>{unit}: down to half strength.</source>
        <translation>{unit}&#xa0;: passage à demi-effectif.</translation>
    </message>
    <message>
        <source>{unit}: {damage} lost, down to half strength.</source>
        <translation>{unit}&#xa0;: perte de {damage}, passage à demi-effectif.</translation>
    </message>
    <message>
        <source>{unit}: {saved} of {figures} saved.</source>
        <translation>{unit}&#xa0;: sauvegarde réussie pour {saved} sur {figures}.</translation>
    </message>
    <message>
        <source>{unit}: {spell}!</source>
        <translation>{unit}&#xa0;: {spell}&#xa0;!</translation>
    </message>
    <message>
        <source>{spell}!</source>
        <translation>{spell}&#xa0;!</translation>
    </message>
    <message>
        <source>{unit}: battering, but it holds.</source>
        <translation>{unit}&#xa0;: les coups pleuvent, mais l’ouvrage tient.</translation>
    </message>
    <message>
        <source>{unit}: a breach!</source>
        <translation>{unit}&#xa0;: une brèche&#xa0;!</translation>
    </message>
    <message>
        <source>“%1” is not a count from 1 to %2, or a range of them such as 3-9.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de 1 à %2, ni un intervalle comme 3-9.</translation>
    </message>
    <message>
        <source>That is over %1 tables.</source>
        <translation>Cela fait plus de %1 tables.</translation>
    </message>
    <message>
        <source>Ranges on the table</source>
        <translation>Portées sur la table</translation>
    </message>
    <message>
        <source>Short, medium and long, in inches.</source>
        <translation>Courte, moyenne et longue, en pouces.</translation>
    </message>
    <message>
        <source>THAC0 %1</source>
        <translation>THAC0 %1</translation>
    </message>
    <message>
        <source>Save %1</source>
        <comment>saving throw</comment>
        <translation>JS %1</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>×%1 a round</source>
        <translation>×%1 par round</translation>
    </message>
    <message>
        <source>%1, %2 a round</source>
        <translation>%1, %2 par round</translation>
    </message>
    <message>
        <source>At half its total lost, a counter turns over and has half its figures. At all of it, it is destroyed.</source>
        <translation>Quand il a perdu la moitié de son total, un pion est retourné et n’a plus que la moitié de ses figurines. Quand il a tout perdu, il est détruit.</translation>
    </message>
    <message>
        <source>Hits × average damage ÷ 4.5, rounded once, is the hit dice lost. %1</source>
        <translation>Touches × dégâts moyens ÷ 4,5, arrondi une seule fois, donne les dés de vie perdus. %1</translation>
    </message>
    <message>
        <source>Hits × average damage is the hit points lost. %1</source>
        <translation>Touches × dégâts moyens donne les points de vie perdus. %1</translation>
    </message>
    <message>
        <source>Roll the damage of each hit. %1</source>
        <translation>Lancez les dégâts de chaque touche. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) each</source>
        <translation>
            <numerusform>%n tir chacun</numerusform>
            <numerusform>%n tirs chacun</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 hp: %3</source>
        <translation>%1, %2 pv&#xa0;: %3</translation>
    </message>
    <message>
        <source>A box is %1. Turn it over at the black bar.</source>
        <translation>Une case vaut %1. Retournez le pion à la barre noire.</translation>
    </message>
    <message>
        <source>. Initiative is a d6 for each side. A tight stack moves at %1%. Counters within 1″ are in melee, and a unit may charge once in ten rounds.</source>
        <translation>. L’initiative se joue au d6 pour chaque camp. Une pile serrée se déplace à %1&#xa0;%. Les pions à 1″ ou moins sont en mêlée, et une unité peut charger une fois en dix rounds.</translation>
    </message>
    <message>
        <source>Count the figures that can strike: those along the edge in contact, or all who shoot. They need THAC0 − AC − bonuses. Roll one d20 for each attack of their routine, and read the table for that many attackers. A need of 1 always hits, 21 to 25 count as 20, and more never hits. A flank or rear has no shield. A fighter has an attack for each level against men-at-arms and creatures under 1 HD.</source>
        <translation>Comptez les figurines qui peuvent frapper&#xa0;: celles du bord au contact, ou toutes celles qui tirent. Il leur faut THAC0 − CA − bonus. Lancez un d20 par attaque de leur série, et lisez la table pour ce nombre d’attaquants. Un score requis de 1 touche toujours, 21 à 25 comptent pour 20, et au-delà on ne touche jamais. De flanc ou de dos, le bouclier ne compte pas. Un guerrier a une attaque par niveau contre les hommes d’armes et les créatures de moins de 1 DV.</translation>
    </message>
    <message>
        <source>Who strikes first</source>
        <translation>Qui frappe en premier</translation>
    </message>
    <message>
        <source>On closing, the longer weapon, or the defender on a tie. Once joined, the lower speed factor; dice decide if they are equal, or more than 5 apart.</source>
        <translation>À la prise de contact, l’arme la plus longue, ou le défenseur à égalité. Une fois la mêlée engagée, le facteur de vitesse le plus bas&#xa0;; les dés décident s’ils sont égaux ou diffèrent de plus de 5.</translation>
    </message>
    <message>
        <source>Area effects</source>
        <translation>Effets de zone</translation>
    </message>
    <message>
        <source>The figures struck are the share of the counter under the template. Each loses the lesser of the damage and its own hit points. A save halves the damage first.</source>
        <translation>Les figurines atteintes correspondent à la part du pion sous le gabarit. Chacune subit les dégâts, dans la limite de ses points de vie. Une sauvegarde divise d’abord les dégâts par deux.</translation>
    </message>
    <message>
        <source>Roll 2d6 at or under the score, or flee until the same roll rallies the unit.</source>
        <translation>Faites au plus le score sur 2d6, sinon l’unité fuit jusqu’à ce que le même jet la rallie.</translation>
    </message>
    <message>
        <source>After the battle</source>
        <translation>Après la bataille</translation>
    </message>
    <message>
        <source>After the Mass Combat articles at Nagora’s Corner (2014), with Sandtable’s rulings where they are silent.</source>
        <translation>D’après les articles Mass Combat de Nagora’s Corner (2014), complétés par les arbitrages de Sandtable.</translation>
    </message>
    <message>
        <source>Hit tables for</source>
        <translation>Tables de touches pour</translation>
    </message>
    <message>
        <source>Counts of attackers, such as 3-9, 18, 250</source>
        <translation>Nombres d’attaquants, comme 3-9, 18, 250</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Counters in reserve</source>
        <translation>Pions en réserve</translation>
    </message>
    <message>
        <source>Counters fleeing</source>
        <translation>Pions en fuite</translation>
    </message>
    <message>
        <source>A d6 for each side. The highest goes first, and ties are rolled again.</source>
        <translation>Un d6 par camp. Le plus haut commence, et les égalités sont relancées.</translation>
    </message>
    <message>
        <source>Reinforcements arrive, conditions run out, creatures regenerate, and delayed and lasting templates strike.</source>
        <translation>Les renforts arrivent, les états expirent, les créatures se régénèrent, et les gabarits retardés ou durables frappent.</translation>
    </message>
    <message>
        <source>Dice always decide who strikes first</source>
        <translation>Les dés décident toujours qui frappe en premier</translation>
    </message>
    <message>
        <source>Roll for surprise when units close</source>
        <translation>Jet de surprise à la prise de contact</translation>
    </message>
    <message>
        <source>Check morale on turning to half strength</source>
        <translation>Tester le moral au passage à demi-effectif</translation>
    </message>
    <message>
        <source>Roll initiative as each round begins</source>
        <translation>Lancer l’initiative à chaque round</translation>
    </message>
    <message>
        <source>The last side standing wins</source>
        <translation>Le dernier camp en lice l’emporte</translation>
    </message>
    <message>
        <source>It is raining</source>
        <translation>Il pleut</translation>
    </message>
    <message>
        <source>Morale: the usual score</source>
        <translation>Moral&#xa0;: score habituel</translation>
    </message>
    <message>
        <source>Morale: added by a leader</source>
        <translation>Moral&#xa0;: bonus d’un chef</translation>
    </message>
    <message>
        <source>Men-at-arms</source>
        <translation>Hommes d’armes</translation>
    </message>
    <message>
        <source>Fighters, before taking off their level</source>
        <translation>Guerriers, avant d’ôter leur niveau</translation>
    </message>
    <message>
        <source>Under 1−1 hit dice</source>
        <translation>Moins de 1−1 DV</translation>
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
        <translation>2 à 3</translation>
    </message>
    <message>
        <source>4 to 5</source>
        <translation>4 à 5</translation>
    </message>
    <message>
        <source>6 to 7</source>
        <translation>6 à 7</translation>
    </message>
    <message>
        <source>8 to 9</source>
        <translation>8 à 9</translation>
    </message>
    <message>
        <source>10 to 11</source>
        <translation>10 à 11</translation>
    </message>
    <message>
        <source>12 to 13</source>
        <translation>12 à 13</translation>
    </message>
    <message>
        <source>14 to 15</source>
        <translation>14 à 15</translation>
    </message>
    <message>
        <source>16 and more</source>
        <translation>16 et plus</translation>
    </message>
    <message>
        <source>Under 1 hit die</source>
        <translation>Moins de 1 DV</translation>
    </message>
    <message>
        <source>1 to 2</source>
        <translation>1 à 2</translation>
    </message>
    <message>
        <source>3 to 4</source>
        <translation>3 à 4</translation>
    </message>
    <message>
        <source>5 to 6</source>
        <translation>5 à 6</translation>
    </message>
    <message>
        <source>7 to 8</source>
        <translation>7 à 8</translation>
    </message>
    <message>
        <source>9 to 10</source>
        <translation>9 à 10</translation>
    </message>
    <message>
        <source>11 to 12</source>
        <translation>11 à 12</translation>
    </message>
    <message>
        <source>13 and more</source>
        <translation>13 et plus</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>En montée</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Eau profonde</translation>
    </message>
    <message>
        <source>Name each of these once, in any order: %1.</source>
        <translation>Citez chacun de ces mots une fois, dans n’importe quel ordre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>One d20 and the tables</source>
        <translation>Un d20 et les tables</translation>
    </message>
    <message>
        <source>A die for every attacker</source>
        <translation>Un dé par attaquant</translation>
    </message>
    <message>
        <source>As on the map</source>
        <translation>Selon la carte</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Terrain dégagé</translation>
    </message>
    <message>
        <source>Damage in</source>
        <translation>Dégâts en</translation>
    </message>
    <message>
        <source>Average hit points</source>
        <translation>Points de vie moyens</translation>
    </message>
    <message>
        <source>Rolled hit points</source>
        <translation>Points de vie tirés aux dés</translation>
    </message>
    <message>
        <source>Modifiers and morale</source>
        <translation>Modificateurs et moral</translation>
    </message>
    <message>
        <source>Move cost (0 bars the way)</source>
        <translation>Coût de mouvement (0&#xa0;: infranchissable)</translation>
    </message>
    <message>
        <source>the saves of %1</source>
        <translation>les sauvegardes (%1)</translation>
    </message>
    <message>
        <source>Figures that must save</source>
        <translation>Figurines concernées</translation>
    </message>
    <message>
        <source>all</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Score requis</translation>
    </message>
    <message>
        <source>Figures that save</source>
        <translation>Sauvegardes réussies</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Breaches</source>
        <translation>Brèche</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>Hand weapons</source>
        <translation>Des armes de mêlée</translation>
    </message>
    <message>
        <source>A ram, or giants</source>
        <translation>Un bélier ou des géants</translation>
    </message>
    <message>
        <source>Hurled stones</source>
        <translation>Des jets de pierres</translation>
    </message>
    <message>
        <source>%1: more than 1″ from the target.</source>
        <translation>%1&#xa0;: à plus de 1″ de la cible.</translation>
    </message>
    <message>
        <source>A routine has at most %1 attacks.</source>
        <translation>Une série compte au plus %1 attaques.</translation>
    </message>
    <message>
        <source>Give one figure for each of the %1 attacks under Damage.</source>
        <translation>Donnez une valeur pour chacune des %1 attaques du champ Dégâts.</translation>
    </message>
    <message>
        <source>A shield is part of it</source>
        <translation>Bouclier compris</translation>
    </message>
    <message>
        <source>For its ratings</source>
        <translation>Pour ses évaluations</translation>
    </message>
    <message>
        <source>EHD in its source</source>
        <translation>EHD dans sa source</translation>
    </message>
    <message>
        <source>Monstermark in its source</source>
        <translation>Monstermark dans sa source</translation>
    </message>
    <message>
        <source>Monstermark factor</source>
        <translation>Facteur Monstermark</translation>
    </message>
    <message>
        <source>by its abilities</source>
        <translation>selon ses capacités</translation>
    </message>
    <message>
        <source>Mean damage for that</source>
        <translation>Dégâts moyens retenus</translation>
    </message>
    <message>
        <source>of all its attacks</source>
        <translation>de toutes ses attaques</translation>
    </message>
    <message>
        <source>Fights as</source>
        <translation>Combat comme</translation>
    </message>
    <message>
        <source>A monster</source>
        <translation>Un monstre</translation>
    </message>
    <message>
        <source>A man-at-arms</source>
        <translation>Un homme d’armes</translation>
    </message>
    <message>
        <source>A fighter</source>
        <translation>Un guerrier</translation>
    </message>
    <message>
        <source>One for each attack, like 1d4+4/1d4+4/2d6</source>
        <translation>Un par attaque, comme 1d4+4/1d4+4/2d6</translation>
    </message>
    <message>
        <source>Against large</source>
        <translation>Contre les grands</translation>
    </message>
    <message>
        <source>Attacks a round</source>
        <translation>Attaques par round</translation>
    </message>
    <message numerus="yes">
        <source>It must be from 1 to %1 times the %n attack(s) under Damage.</source>
        <translation>
            <numerusform>Il faut de 1 à %1 fois le nombre d’attaques du champ Dégâts (%n).</numerusform>
            <numerusform>Il faut de 1 à %1 fois les %n attaques du champ Dégâts.</numerusform>
        </translation>
    </message>
    <message>
        <source>like Poison, Regeneration (3)</source>
        <translation>ex. Poison, Regeneration (3)</translation>
    </message>
    <message>
        <source>Melee bonus</source>
        <translation>Bonus de mêlée</translation>
    </message>
    <message>
        <source>Weapon length (in)</source>
        <translation>Longueur d’arme (po)</translation>
    </message>
    <message>
        <source>Speed factor</source>
        <translation>Facteur de vitesse</translation>
    </message>
    <message>
        <source>Missile damage</source>
        <translation>Dégâts du tir</translation>
    </message>
    <message>
        <source>Shots a round</source>
        <translation>Tirs par round</translation>
    </message>
    <message>
        <source>Regenerates (hp)</source>
        <translation>Régénère (pv)</translation>
    </message>
    <message>
        <source>Size, in men</source>
        <translation>Taille, en hommes</translation>
    </message>
    <message>
        <source>Counts as large</source>
        <translation>De grande taille</translation>
    </message>
    <message>
        <source>uses not counted</source>
        <translation>utilisations non comptées</translation>
    </message>
    <message>
        <source>Add a spell</source>
        <translation>Ajouter un sort</translation>
    </message>
    <message>
        <source>Leader %1: %2</source>
        <translation>Chef %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Remove this leader</source>
        <translation>Retirer ce chef</translation>
    </message>
    <message>
        <source>Add a leader or hero</source>
        <translation>Ajouter un chef ou un héros</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>D’après</translation>
    </message>
    <message>
        <source>For a party of heroes, add each of them and then set Rank and file to 0</source>
        <translation>Pour un groupe de héros, ajoutez-les un à un, puis mettez Soldats du rang à 0</translation>
    </message>
    <message>
        <source>Shots left each</source>
        <translation>Tirs restants chacun</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non comptés</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Terrain traversé</translation>
    </message>
    <message>
        <source>Spells and breaths</source>
        <translation>Sorts et souffles</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Turns over</source>
        <translation>Pion retourné</translation>
    </message>
    <message>
        <source>about %1 of damage</source>
        <translation>environ %1 de dégâts</translation>
    </message>
    <message>
        <source>%1 (%2 large)</source>
        <translation>%1 (%2 grands)</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Victor</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>%1, die %2 of %3</source>
        <translation>%1, dé %2 sur %3</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) count</source>
        <translation>
            <numerusform>%n figurine compte</numerusform>
            <numerusform>%n figurines comptent</numerusform>
        </translation>
    </message>
    <message>
        <source>One hit on · two on</source>
        <translation>Une touche sur · deux sur</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Rupture</translation>
    </message>
    <message>
        <source>it has no brigadier</source>
        <translation>sa brigade n’a pas de brigadier</translation>
    </message>
    <message>
        <source>%1 is wounded</source>
        <translation>%1 est hors de combat</translation>
    </message>
    <message>
        <source>%1 is %2 away</source>
        <translation>%1 est à %2</translation>
    </message>
    <message>
        <source>%1 is with %2</source>
        <translation>%1 accompagne %2</translation>
    </message>
    <message>
        <source>The share of figures left is the share of heads left. Casualties that were never rallied are lost.</source>
        <translation>La part de figurines restantes donne la part de survivants. Les pertes jamais ralliées sont définitives.</translation>
    </message>
    <message>
        <source>Hearts of Tin</source>
        <translation>Hearts of Tin</translation>
    </message>
    <message>
        <source>Horse and musket on hexes. Give your orders, and then see what the dice make of them.</source>
        <translation>Cavaliers et mousquets sur hexagones. Donnez vos ordres, puis voyez ce qu’en font les dés.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Roll to move</source>
        <translation>Jet de mouvement</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Morale and leaders</source>
        <translation>Moral et chefs</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>Replace leaders</source>
        <translation>Remplacer les chefs</translation>
    </message>
    <message>
        <source>Order of play</source>
        <translation>Ordre de jeu</translation>
    </message>
    <message>
        <source>The higher roll always goes first</source>
        <translation>Le meilleur jet commence toujours</translation>
    </message>
    <message>
        <source>The third and fourth ranks count half in melee</source>
        <translation>Les 3e et 4e rangs comptent pour moitié en mêlée</translation>
    </message>
    <message>
        <source>Play on hexes</source>
        <translation>Jouer sur hexagones</translation>
    </message>
    <message>
        <source>A hex on the table (″)</source>
        <translation>Un hex sur la table (″)</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Cavaliers et mousquets</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n figure(s)</source>
        <translation>
            <numerusform>%1 sur %n figurine</numerusform>
            <numerusform>%1 sur %n figurines</numerusform>
        </translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>portée %1</translation>
    </message>
    <message>
        <source>%1 to rally</source>
        <translation>%1 à rallier</translation>
    </message>
    <message>
        <source>Out of command: %1</source>
        <translation>Hors commandement&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 without orders</source>
        <translation>%1 sans ordres</translation>
    </message>
    <message>
        <source>%1 yet to act</source>
        <translation>%1 à activer</translation>
    </message>
    <message>
        <source>%1 to replace</source>
        <translation>%1 à remplacer</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es)</source>
        <translation>
            <numerusform>%n hex</numerusform>
            <numerusform>%n hex</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hexes</source>
        <translation>%1 hex</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Reste sur place</translation>
    </message>
    <message>
        <source>A die fewer</source>
        <translation>Un dé de moins</translation>
    </message>
    <message>
        <source>the obedience of %1</source>
        <translation>l’obéissance (%1)</translation>
    </message>
    <message>
        <source>the move of %1</source>
        <translation>le mouvement (%1)</translation>
    </message>
    <message>
        <source>Its order: %1.</source>
        <translation>Son ordre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is out of command, as %2, and rolls a d6 for the brigade.</source>
        <translation>%1 est hors commandement, car %2, et lance un d6 pour la brigade.</translation>
    </message>
    <message>
        <source>It is out of command, as %1, and first rolls a d6.</source>
        <translation>L’unité est hors commandement, car %1, et lance d’abord un d6.</translation>
    </message>
    <message>
        <source>%1: has no order to move.</source>
        <translation>%1&#xa0;: pas d’ordre de mouvement.</translation>
    </message>
    <message>
        <source>%1: has rolled already.</source>
        <translation>%1&#xa0;: jet déjà effectué.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combattre</translation>
    </message>
    <message>
        <source>All who are in this melee strike at once.</source>
        <translation>Tous les participants à cette mêlée frappent en même temps.</translation>
    </message>
    <message>
        <source>%1 strikes</source>
        <translation>%1&#xa0;: cible</translation>
    </message>
    <message>
        <source>%1 is not next to %2.</source>
        <translation>%1 et %2 ne sont pas côte à côte.</translation>
    </message>
    <message>
        <source>Bonus for %1</source>
        <translation>Bonus pour %1</translation>
    </message>
    <message>
        <source>Nobody there is fit to fight.</source>
        <translation>Personne n’y est en état de combattre.</translation>
    </message>
    <message>
        <source>the flight of %1</source>
        <translation>la fuite (%1)</translation>
    </message>
    <message>
        <source>the risk to %1</source>
        <translation>le risque (%1)</translation>
    </message>
    <message>
        <source>Broken, and running</source>
        <translation>Unités rompues, en fuite</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>fuit</translation>
    </message>
    <message>
        <source>Leaders at risk</source>
        <translation>Chefs exposés</translation>
    </message>
    <message>
        <source>Each is wounded</source>
        <translation>Blessure, pour chacun</translation>
    </message>
    <message>
        <source>on a 6</source>
        <translation>sur un 6</translation>
    </message>
    <message>
        <source>at risk</source>
        <translation>exposé</translation>
    </message>
    <message>
        <source>Then face</source>
        <translation>Puis s’orienter</translation>
    </message>
    <message>
        <source>The enemy, if it can</source>
        <translation>Vers l’ennemi, si possible</translation>
    </message>
    <message>
        <source>As it does</source>
        <translation>Sans changer</translation>
    </message>
    <message>
        <source>Half left</source>
        <translation>Avant gauche</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Avant droite</translation>
    </message>
    <message>
        <source>Back left</source>
        <translation>Arrière gauche</translation>
    </message>
    <message>
        <source>Back right</source>
        <translation>Arrière droite</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Rester ici</translation>
    </message>
    <message>
        <source>It may move %1. Click a lit place, or drag it.</source>
        <translation>L’unité peut parcourir %1. Cliquez sur un hex éclairé, ou faites-la glisser.</translation>
    </message>
    <message>
        <source>It cannot leave its hex, but may turn.</source>
        <translation>L’unité ne peut pas quitter son hex, mais peut pivoter.</translation>
    </message>
    <message>
        <source>%1 cannot get there with %2.</source>
        <translation>%1&#xa0;: impossible d’y arriver avec %2.</translation>
    </message>
    <message>
        <source>Stay here, and turn</source>
        <translation>Rester ici et pivoter</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>March by road</source>
        <translation>Marche sur route</translation>
    </message>
    <message>
        <source>Form line</source>
        <translation>Former la ligne</translation>
    </message>
    <message>
        <source>Form column</source>
        <translation>Former la colonne</translation>
    </message>
    <message>
        <source>Form square</source>
        <translation>Former le carré</translation>
    </message>
    <message>
        <source>Limber</source>
        <translation>Atteler</translation>
    </message>
    <message>
        <source>Dismount</source>
        <translation>Pied à terre</translation>
    </message>
    <message>
        <source>Unlimber</source>
        <translation>Mettre en batterie</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>En selle</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Give the orders</source>
        <translation>Donner les ordres</translation>
    </message>
    <message>
        <source>Orders come before the dice. A change of formation takes 3 off the roll, and the rest is a move.</source>
        <translation>Les ordres précèdent les dés. Un changement de formation ôte 3 au jet, et le reste sert au mouvement.</translation>
    </message>
    <message>
        <source>−3 flank</source>
        <translation>−3 flanc</translation>
    </message>
    <message>
        <source>−3 friends</source>
        <translation>−3 alliés</translation>
    </message>
    <message>
        <source>−%1 crossing</source>
        <translation>−%1 franchissement</translation>
    </message>
    <message>
        <source>−%1 woods</source>
        <translation>−%1 bois</translation>
    </message>
    <message>
        <source>off the road</source>
        <translation>hors de la route</translation>
    </message>
    <message>
        <source>the edge of the table</source>
        <translation>le bord de la table</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>l’ennemi</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>First to move: {side}.</source>
        <translation>Premier à bouger&#xa0;: {side}.</translation>
    </message>
    <message>
        <source>{unit}: ordered to {order}.</source>
        <translation>{unit}&#xa0;: ordre de {order}.</translation>
    </message>
    <message>
        <source>stand</source>
        <translation>faire halte</translation>
    </message>
    <message>
        <source>move</source>
        <translation>se déplacer</translation>
    </message>
    <message>
        <source>march by road</source>
        <translation>marcher par la route</translation>
    </message>
    <message>
        <source>rally</source>
        <translation>se rallier</translation>
    </message>
    <message>
        <source>deploy</source>
        <translation>se déployer</translation>
    </message>
    <message>
        <source>form column</source>
        <translation>former la colonne</translation>
    </message>
    <message>
        <source>form square</source>
        <translation>former le carré</translation>
    </message>
    <message>
        <source>skirmish</source>
        <translation>passer en tirailleurs</translation>
    </message>
    <message>
        <source>limber</source>
        <translation>faire atteler</translation>
    </message>
    <message>
        <source>dismount</source>
        <translation>mettre pied à terre</translation>
    </message>
    <message>
        <source>Starting next to the enemy</source>
        <translation>Départ à côté de l’ennemi</translation>
    </message>
    <message>
        <source>Changing formation</source>
        <translation>Changement de formation</translation>
    </message>
    <message>
        <source>{unit}: out of command, {roll}: no move.</source>
        <translation>{unit}&#xa0;: hors commandement, {roll}&#xa0;: pas de mouvement.</translation>
    </message>
    <message>
        <source>{unit}: out of command, {roll}: a die fewer.</source>
        <translation>{unit}&#xa0;: hors commandement, {roll}&#xa0;: un dé de moins.</translation>
    </message>
    <message>
        <source>{unit}: out of command, {roll}: the order is obeyed.</source>
        <translation>{unit}&#xa0;: hors commandement, {roll}&#xa0;: l’ordre est suivi.</translation>
    </message>
    <message>
        <source>{unit}: does not move.</source>
        <translation>{unit}&#xa0;: pas de mouvement.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: may move %n hex(es) ({terms}).</source>
        <translation>
            <numerusform>{unit}&#xa0;: mouvement possible de %n hex ({terms}).</numerusform>
            <numerusform>{unit}&#xa0;: mouvement possible de %n hex ({terms}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: may move %n hex(es).</source>
        <translation>
            <numerusform>{unit}&#xa0;: mouvement possible de %n hex.</numerusform>
            <numerusform>{unit}&#xa0;: mouvement possible de %n hex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{unit}: moved %n hex(es), at a cost of {cost}.</source>
        <translation>
            <numerusform>{unit}&#xa0;: déplacement de %n hex, pour un coût de {cost}.</numerusform>
            <numerusform>{unit}&#xa0;: déplacement de %n hex, pour un coût de {cost}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: stays in its hex.</source>
        <translation>{unit}&#xa0;: l’unité reste dans son hex.</translation>
    </message>
    <message>
        <source>Comes back on</source>
        <translation>Revient sur</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>Militia</source>
        <translation>Milice</translation>
    </message>
    <message>
        <source>{unit}: {back} of {casualties} rallied, needing {need} ({terms}).</source>
        <translation>{unit}&#xa0;: ralliement de {back} sur {casualties}, {need} requis ({terms}).</translation>
    </message>
    <message>
        <source>Over half range</source>
        <translation>Au-delà de la mi-portée</translation>
    </message>
    <message>
        <source>Against cover</source>
        <translation>Cible à couvert</translation>
    </message>
    <message>
        <source>At cavalry</source>
        <translation>Sur de la cavalerie</translation>
    </message>
    <message>
        <source>At skirmishers</source>
        <translation>Sur des tirailleurs</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>En charge</translation>
    </message>
    <message>
        <source>Against a square</source>
        <translation>Contre un carré</translation>
    </message>
    <message>
        <source>To its flank or rear</source>
        <translation>Vers son flanc ou son dos</translation>
    </message>
    <message>
        <source>{unit} → {target}: rolled {rolls}: {hits}.</source>
        <translation>{unit} → {target}&#xa0;: jet de {rolls}&#xa0;: {hits}.</translation>
    </message>
    <message>
        <source>{unit} → {target}: rolled {rolls} ({terms}): {hits}.</source>
        <translation>{unit} → {target}&#xa0;: jet de {rolls} ({terms})&#xa0;: {hits}.</translation>
    </message>
    <message>
        <source>Melee: {unit}.</source>
        <translation>Mêlée&#xa0;: {unit}.</translation>
    </message>
    <message numerus="yes">
        <source>{unit}: runs %n hex(es).</source>
        <translation>
            <numerusform>{unit}&#xa0;: fuite de %n hex.</numerusform>
            <numerusform>{unit}&#xa0;: fuite de %n hex.</numerusform>
        </translation>
    </message>
    <message>
        <source>{unit}: {roll} for risk, and is hit.</source>
        <translation>{unit}&#xa0;: {roll} au jet de risque, blessure.</translation>
    </message>
    <message>
        <source>{unit}: {roll} for risk, and is safe.</source>
        <translation>{unit}&#xa0;: {roll} au jet de risque, indemne.</translation>
    </message>
    <message>
        <source>{unit}: a successor takes over.</source>
        <translation>{unit}&#xa0;: un successeur prend le relais.</translation>
    </message>
    <message>
        <source>{unit}: pursues with a roll of {roll}, and catches {target}.</source>
        <translation>{unit}&#xa0;: la poursuite, avec un jet de {roll}, rattrape {target}.</translation>
    </message>
    <message>
        <source>{unit}: pursues with a roll of {roll}, but does not catch {target}.</source>
        <translation>{unit}&#xa0;: la poursuite, avec un jet de {roll}, ne rattrape pas {target}.</translation>
    </message>
    <message>
        <source>{unit}: in pursuit!</source>
        <translation>{unit}&#xa0;: à la poursuite&#xa0;!</translation>
    </message>
    <message>
        <source>{unit}: holds its ground.</source>
        <translation>{unit}&#xa0;: l’unité tient sa position.</translation>
    </message>
    <message>
        <source>A box is a figure. Past the black bar, the unit is broken.</source>
        <translation>Une case vaut une figurine. Passé la barre noire, l’unité est rompue.</translation>
    </message>
    <message>
        <source>A hex is 4 figures wide, is full at 8, and holds at most 16.</source>
        <translation>Un hex fait 4 figurines de front, est plein à 8, et en contient au plus 16.</translation>
    </message>
    <message>
        <source>Formed infantry fight in 4 ranks, of which the last two count half; cavalry in 2, and skirmishers in 1.</source>
        <translation>L’infanterie en ordre serré combat sur 4 rangs, dont les deux derniers comptent pour moitié&#xa0;; la cavalerie sur 2, et les tirailleurs sur 1.</translation>
    </message>
    <message>
        <source>Formed infantry fight in 4 ranks, cavalry in 2, and skirmishers in 1.</source>
        <translation>L’infanterie en ordre serré combat sur 4 rangs, la cavalerie sur 2, et les tirailleurs sur 1.</translation>
    </message>
    <message>
        <source>Roll for initiative. The first side orders and moves, and then the second. The second side shoots, and then the first. Morale, melee, morale, pursuit. Leaders hit in an earlier turn are replaced.</source>
        <translation>Lancez l’initiative. Le premier camp donne ses ordres et se déplace, puis le second. Le second camp tire, puis le premier. Moral, mêlée, moral, poursuite. Les chefs touchés à un tour précédent sont remplacés.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Take 3 off the roll for each of: starting next to the enemy; changing formation; moving to a flank or rear, or turning; passing through friends; crossing a ford or wall. Woods cost foot double, and bar horse and guns.</source>
        <translation>Ôtez 3 au jet pour chaque cas&#xa0;: départ à côté de l’ennemi&#xa0;; changement de formation&#xa0;; mouvement de flanc ou en arrière, ou pivot&#xa0;; passage à travers des alliés&#xa0;; franchissement d’un gué ou d’un mur. Les bois coûtent double à l’infanterie, et sont interdits à la cavalerie et aux canons.</translation>
    </message>
    <message>
        <source>Infantry and artillery</source>
        <translation>Infanterie et artillerie</translation>
    </message>
    <message>
        <source>Cavalry and leaders</source>
        <translation>Cavalerie et chefs</translation>
    </message>
    <message>
        <source>A column on a road</source>
        <translation>Une colonne sur route</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>A unit whose brigadier is over %1 away, wounded or with another unit rolls a d6. So does a brigadier, for all his units, when that is so of the general at %2.</source>
        <translation>Une unité dont le brigadier est à plus de %1, blessé ou avec une autre unité lance un d6. Un brigadier fait de même, pour toutes ses unités, quand c’est le cas du général, à %2.</translation>
    </message>
    <message>
        <source>Obeys</source>
        <translation>Obéit</translation>
    </message>
    <message>
        <source>A modified 4 or 5 is one hit, and 6 or more is two. A hit removes a figure. Half a die’s figures earn a die.</source>
        <translation>Un 4 ou un 5 modifié fait une touche, et 6 ou plus en fait deux. Une touche retire une figurine. La moitié des figurines requises pour un dé suffit à le donner.</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>A die for 4 infantry or 2 gunners, in 2 ranks, into the 120° ahead. Not in a continuing melee.</source>
        <translation>Un dé pour 4 fantassins ou 2 artilleurs, sur 2 rangs, dans les 120° avant. Pas dans une mêlée en cours.</translation>
    </message>
    <message>
        <source>Musket</source>
        <translation>Mousquet</translation>
    </message>
    <message>
        <source>Rifle</source>
        <translation>Carabine</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>At cover, skirmishers or cavalry</source>
        <translation>Sur couvert, tirailleurs ou cavalerie</translation>
    </message>
    <message>
        <source>A die for 4 infantry, 4 gunners or 2 cavalry. Both sides strike at once. %1</source>
        <translation>Un dé pour 4 fantassins, 4 artilleurs ou 2 cavaliers. Les deux camps frappent en même temps. %1</translation>
    </message>
    <message>
        <source>Charging without having fired</source>
        <translation>Charge sans avoir tiré</translation>
    </message>
    <message>
        <source>Cover, uphill, or horse at a square</source>
        <translation>Couvert, montée, ou cavalerie contre carré</translation>
    </message>
    <message>
        <source>To its own flank or rear</source>
        <translation>Vers son propre flanc ou dos</translation>
    </message>
    <message>
        <source>A unit that has lost more than half is broken, and runs 1d6 hexes. Its foes may pursue with a movement roll, and fight again.</source>
        <translation>Une unité qui a perdu plus de la moitié de son effectif est rompue, et fuit de 1d6 hex. Ses ennemis peuvent la poursuivre avec un jet de mouvement, et combattre à nouveau.</translation>
    </message>
    <message>
        <source>In place of a move, and not next to the enemy. A d6 for each casualty brings it back on 5 or more, or loses it for good. A unit that is still broken leaves the field.</source>
        <translation>À la place d’un mouvement, et pas à côté de l’ennemi. Un d6 par perte&#xa0;: elle revient sur 5 ou plus, sinon elle est définitive. Une unité encore rompue quitte le terrain.</translation>
    </message>
    <message>
        <source>One within %1 of friends who took losses, or with a unit in melee, is wounded on a 6.</source>
        <translation>Un chef à %1 ou moins d’alliés ayant subi des pertes, ou avec une unité en mêlée, est blessé sur un 6.</translation>
    </message>
    <message>
        <source>After Hearts of Tin by Ross Mac (2011), with Sandtable’s rulings where it is silent.</source>
        <translation>D’après Hearts of Tin de Ross Mac (2011), complété par les arbitrages de Sandtable.</translation>
    </message>
    <message>
        <source>Hits by a die</source>
        <translation>Touches par dé</translation>
    </message>
    <message>
        <source>Roll across, modifier down</source>
        <translation>Jet en colonne, modificateur en ligne</translation>
    </message>
    <message>
        <source>the pursuit by %1</source>
        <translation>la poursuite (%1)</translation>
    </message>
    <message>
        <source>Hold its ground</source>
        <translation>Tenir sa position</translation>
    </message>
    <message>
        <source>Let them go</source>
        <translation>Les laisser partir</translation>
    </message>
    <message>
        <source>Pursue</source>
        <translation>Poursuivre</translation>
    </message>
    <message>
        <source>No roll would catch %1.</source>
        <translation>Aucun jet ne rattraperait «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Catches them</source>
        <translation>Les rattrape</translation>
    </message>
    <message>
        <source>the rally of %1</source>
        <translation>le ralliement (%1)</translation>
    </message>
    <message>
        <source>Figures back</source>
        <translation>Figurines de retour</translation>
    </message>
    <message>
        <source>Stays on the field</source>
        <translation>Reste sur le terrain</translation>
    </message>
    <message>
        <source>A d6 for each casualty. Those who do not come back are lost for good.</source>
        <translation>Un d6 par perte. Ceux qui ne reviennent pas sont perdus pour de bon.</translation>
    </message>
    <message>
        <source>%1: next to the enemy.</source>
        <translation>%1&#xa0;: à côté de l’ennemi.</translation>
    </message>
    <message>
        <source>%1: a rally is in place of a move.</source>
        <translation>%1&#xa0;: le ralliement remplace le mouvement.</translation>
    </message>
    <message>
        <source>%1 yd</source>
        <translation>%1 yd</translation>
    </message>
    <message>
        <source>A hex is</source>
        <translation>Un hex vaut</translation>
    </message>
    <message>
        <source>A turn is</source>
        <translation>Un tour dure</translation>
    </message>
    <message>
        <source>Another scale</source>
        <translation>Autre échelle</translation>
    </message>
    <message>
        <source>A hex</source>
        <translation>Un hex</translation>
    </message>
    <message>
        <source>Infantry at best</source>
        <translation>Infanterie, au mieux</translation>
    </message>
    <message>
        <source>Men in a full hex</source>
        <translation>Hommes par hex plein</translation>
    </message>
    <message>
        <source>Men in a deep mass</source>
        <translation>Hommes en masse profonde</translation>
    </message>
    <message>
        <source>in a continuing melee</source>
        <translation>dans une mêlée en cours</translation>
    </message>
    <message>
        <source>a leader is no target</source>
        <translation>un chef n’est pas une cible</translation>
    </message>
    <message>
        <source>outside its arc of fire</source>
        <translation>hors de son arc de tir</translation>
    </message>
    <message>
        <source>other troops are in the way</source>
        <translation>d’autres troupes font obstacle</translation>
    </message>
    <message>
        <source>Target in cover</source>
        <translation>Cible à couvert</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>If it fires, it loses its +1 for charging.</source>
        <translation>Si l’unité tire, elle perd son +1 de charge.</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Brigade</source>
        <translation>Brigade</translation>
    </message>
    <message>
        <source>Any name that it shares with its brigadier</source>
        <translation>Un nom quelconque, le même que pour son brigadier</translation>
    </message>
    <message>
        <source>Shoots with</source>
        <translation>Arme à feu</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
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
        <translation>Cavalerie</translation>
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
        <translation>Général</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Régulière</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Skirmishing</source>
        <translation>En tirailleurs</translation>
    </message>
    <message>
        <source>Limbered</source>
        <translation>Attelée</translation>
    </message>
    <message>
        <source>Dismounted</source>
        <translation>À pied</translation>
    </message>
    <message>
        <source>Unlimbered</source>
        <translation>En batterie</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Rompue</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Blessé</translation>
    </message>
    <message>
        <source>the initiative of %1</source>
        <translation>l’initiative (%1)</translation>
    </message>
    <message>
        <source>A d6 for each side. A tie keeps the last order of play.</source>
        <translation>Un d6 par camp. À égalité, l’ordre de jeu précédent demeure.</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Joue en premier</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1 d’abord</translation>
    </message>
    <message>
        <source>%1 rolled higher, and chooses.</source>
        <translation>Le camp %1 a le meilleur jet, et choisit.</translation>
    </message>
    <message>
        <source>The side that moves second shoots first.</source>
        <translation>Le camp qui bouge en second tire en premier.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>A successor takes over from each leader who was hit in an earlier turn: %1.</source>
        <translation>Un successeur remplace chaque chef touché à un tour précédent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: no line of sight (%2).</source>
        <translation>%1&#xa0;: pas de ligne de vue (%2).</translation>
    </message>
    <message>
        <source>The battle is over. Another round reopens it.</source>
        <translation>La bataille est finie. Un nouveau round la relance.</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Au camp %1</translation>
    </message>
    <message>
        <source>On to: %1</source>
        <translation>Passer à&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) yet to act.</source>
        <translation>
            <numerusform>%n unité doit encore agir.</numerusform>
            <numerusform>%n unités doivent encore agir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Units destroyed or fled</source>
        <translation>Unités détruites ou enfuies</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>overlaps another unit</source>
        <translation>chevauche une autre unité</translation>
    </message>
    <message>
        <source>%1 figures in the hex, of at most %2</source>
        <translation>%1 figurines dans l’hex, sur %2 au plus</translation>
    </message>
    <message>
        <source>%1 of %2 men</source>
        <translation>%1 hommes sur %2</translation>
    </message>
    <message>
        <source>tight: %1 men, over %2</source>
        <translation>serré&#xa0;: %1 hommes, plus de %2</translation>
    </message>
    <message>
        <source>crowded: %1 men, over the most of %2</source>
        <translation>surchargé&#xa0;: %1 hommes, pour un maximum de %2</translation>
    </message>
    <message>
        <source>Units cannot overlap.</source>
        <translation>Les unités ne peuvent pas se chevaucher.</translation>
    </message>
    <message>
        <source>Too crowded: %1 figures, and a hex holds at most %2.</source>
        <translation>Surcharge&#xa0;: %1 figurines, alors qu’un hex en contient au plus %2.</translation>
    </message>
    <message>
        <source>Too crowded: %1 men, and a square inch holds at most %2.</source>
        <translation>Surcharge&#xa0;: %1 hommes, alors qu’un pouce carré en contient au plus %2.</translation>
    </message>
    <message>
        <source>There is no rulebook “%1”. This version has: %2.</source>
        <translation>Il n’y a pas de règles «&#xa0;%1&#xa0;». Cette version propose&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no counter “%1” on the table.</source>
        <translation>Il n’y a pas de pion «&#xa0;%1&#xa0;» sur la table.</translation>
    </message>
    <message>
        <source>Several counters are called “%1”. Use one of: %2.</source>
        <translation>Plusieurs pions s’appellent «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>contact</translation>
    </message>
    <message>
        <source>At most %1 counters can attack together.</source>
        <translation>Au plus %1 pions peuvent attaquer ensemble.</translation>
    </message>
    <message>
        <source>There is no enemy to attack.</source>
        <translation>Il n’y a aucun ennemi à attaquer.</translation>
    </message>
    <message>
        <source>A counter cannot attack itself.</source>
        <translation>Un pion ne peut pas s’attaquer lui-même.</translation>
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
        <translation>«&#xa0;%1&#xa0;» n’est pas une distance. Écrivez-la avec son unité, comme 10 yd, 5 ft ou 2 m.</translation>
    </message>
    <message>
        <source>%1 is not between 1 ft and 10,000 miles.</source>
        <translation>%1 n’est pas entre 1 ft et 10&#xa0;000 miles.</translation>
    </message>
    <message>
        <source>%1 is not between 1 ft and 1 mile.</source>
        <translation>%1 n’est pas entre 1 ft et 1 mile.</translation>
    </message>
    <message>
        <source>Figures are finer than 1:10, so areas have their real size: 10 ft to a listed inch.</source>
        <translation>Le ratio est plus fin que 1:10&#xa0;: les zones ont leur taille réelle, 10 ft par pouce indiqué.</translation>
    </message>
    <message>
        <source>An area is never smaller than its real size, 10 ft to a listed inch.</source>
        <translation>Une zone n’est jamais plus petite que sa taille réelle, 10 ft par pouce indiqué.</translation>
    </message>
    <message>
        <source>Figures are 1:10 or coarser, so areas cover their listed inches on the table.</source>
        <translation>Le ratio est de 1:10 ou moins fin&#xa0;: les zones couvrent sur la table les pouces indiqués.</translation>
    </message>
    <message>
        <source>round %1 (unlinked)</source>
        <translation>round de %1 (dissocié)</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>round de %1</translation>
    </message>
    <message>
        <source>1″ = %1</source>
        <translation>1″ = %1</translation>
    </message>
    <message>
        <source>figures 1:%1</source>
        <translation>figurines 1:%1</translation>
    </message>
    <message>
        <source>indoors</source>
        <translation>en intérieur</translation>
    </message>
    <message>
        <source>Figure ratio</source>
        <translation>Ratio des figurines</translation>
    </message>
    <message>
        <source>“%1” is not a ratio such as 1:20.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un ratio comme 1:20.</translation>
    </message>
    <message>
        <source>One inch is</source>
        <translation>Un pouce vaut</translation>
    </message>
    <message>
        <source>Indoors</source>
        <translation>En intérieur</translation>
    </message>
    <message>
        <source>Time, range and stacking</source>
        <translation>Temps, portée et empilement</translation>
    </message>
    <message>
        <source>Seconds a round</source>
        <translation>Secondes par round</translation>
    </message>
    <message>
        <source>follows the ground</source>
        <translation>suit l’échelle au sol</translation>
    </message>
    <message>
        <source>A segment of casting is always 6 s</source>
        <translation>Un segment d’incantation dure toujours 6 s</translation>
    </message>
    <message>
        <source>A listed inch of range, outdoors</source>
        <translation>Un pouce de portée, en extérieur</translation>
    </message>
    <message>
        <source>Men in a stack at 10 yd</source>
        <translation>Hommes par pile à 10 yd</translation>
    </message>
    <message>
        <source>Most in a tight stack</source>
        <translation>Maximum en pile serrée</translation>
    </message>
    <message>
        <source>A tight stack moves (%)</source>
        <translation>Mouvement en pile serrée (%)</translation>
    </message>
    <message>
        <source>A %1″ area</source>
        <translation>Une zone de %1″</translation>
    </message>
    <message>
        <source>A %1″ range</source>
        <translation>Une portée de %1″</translation>
    </message>
    <message>
        <source>Men in a stack</source>
        <translation>Hommes par pile</translation>
    </message>
    <message>
        <source>Men in a tight stack</source>
        <translation>Hommes par pile serrée</translation>
    </message>
    <message>
        <source>Men along one inch</source>
        <translation>Hommes de front par pouce</translation>
    </message>
    <message>
        <source>A counter is at least 8 mm across.</source>
        <translation>Un pion fait au moins 8 mm de côté.</translation>
    </message>
    <message>
        <source>Counter size</source>
        <translation>Taille des pions</translation>
    </message>
    <message>
        <source>Any size, like 5/8 in or 20 mm</source>
        <translation>Toute taille, comme 5/8 in ou 20 mm</translation>
    </message>
    <message>
        <source>Gutter (mm)</source>
        <translation>Gouttière (mm)</translation>
    </message>
    <message>
        <source>At 0, neighbours share a cut</source>
        <translation>À 0, les pions voisins partagent une coupe</translation>
    </message>
    <message>
        <source>Bleed (mm)</source>
        <translation>Fond perdu (mm)</translation>
    </message>
    <message>
        <source>Colour past the cut, so that a slip leaves no white</source>
        <translation>Couleur au-delà de la coupe, pour qu’un écart ne laisse pas de blanc</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Traits de coupe</translation>
    </message>
    <message>
        <source>A counter of %1 mm is too large for the page, which has room for %2 mm.</source>
        <translation>Un pion de %1 mm est trop grand pour la page, qui n’offre que %2 mm.</translation>
    </message>
    <message>
        <source>This battle’s spells</source>
        <translation>Sorts de cette bataille</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Ruler (″)</source>
        <translation>Réglette (″)</translation>
    </message>
    <message>
        <source>Marked in ground distance. 0 for none</source>
        <translation>Graduée en distance au sol. 0 pour aucune</translation>
    </message>
    <message>
        <source>A ruler for each missile weapon</source>
        <translation>Une réglette par arme de tir</translation>
    </message>
    <message>
        <source>long edge</source>
        <translation>bord long</translation>
    </message>
    <message>
        <source>short edge</source>
        <translation>bord court</translation>
    </message>
    <message>
        <source>The printer turns it</source>
        <translation>Recto verso automatique</translation>
    </message>
    <message>
        <source>Fronts, then backs</source>
        <translation>Rectos, puis versos</translation>
    </message>
    <message>
        <source>Fold and glue</source>
        <translation>Plier et coller</translation>
    </message>
    <message>
        <source>Fronts only</source>
        <translation>Rectos seuls</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Versos</translation>
    </message>
    <message>
        <source>Flip on the</source>
        <translation>Retourner sur le</translation>
    </message>
    <message>
        <source>Long edge</source>
        <translation>Bord long</translation>
    </message>
    <message>
        <source>Short edge</source>
        <translation>Bord court</translation>
    </message>
    <message>
        <source>Backs in reverse order</source>
        <translation>Versos en ordre inverse</translation>
    </message>
    <message>
        <source>The alignment page gives this number</source>
        <translation>La page d’alignement donne ce nombre</translation>
    </message>
    <message>
        <source>Backs right (mm)</source>
        <translation>Versos vers la droite (mm)</translation>
    </message>
    <message>
        <source>Backs down (mm)</source>
        <translation>Versos vers le bas (mm)</translation>
    </message>
    <message>
        <source>Turn each sheet over on its %1, and put them back in the tray so that sheet %2 feeds first.</source>
        <translation>Retournez chaque feuille sur son %1, et remettez-les dans le bac pour que la feuille %2 parte en premier.</translation>
    </message>
    <message>
        <source>Print on both sides, flipped on the %1, at 100%.</source>
        <translation>Imprimez en recto verso, retourné sur le %1, à 100&#xa0;%.</translation>
    </message>
    <message numerus="yes">
        <source>Print the first %n page(s), at 100%. %1 Then print the rest.</source>
        <translation>
            <numerusform>Imprimez d’abord %n page, à 100&#xa0;%. %1 Imprimez ensuite le reste.</numerusform>
            <numerusform>Imprimez les %n premières pages, à 100&#xa0;%. %1 Imprimez ensuite le reste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on one side, at 100%. Cut out each strip, fold it along the dotted marks, glue it, and cut the counters apart.</source>
        <translation>Imprimez en recto seul, à 100&#xa0;%. Découpez chaque bande, pliez-la sur les pointillés, collez-la, puis séparez les pions.</translation>
    </message>
    <message>
        <source>Print on one side, at 100%.</source>
        <translation>Imprimez en recto seul, à 100&#xa0;%.</translation>
    </message>
    <message>
        <source>“%1” is not a paper. Write A4 or Letter, or a size like 200 x 250 mm or 8 x 10 in.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un format de papier. Écrivez A4 ou Letter, ou une taille comme 200 x 250 mm ou 8 x 10 in.</translation>
    </message>
    <message>
        <source>Each side must be from 70 to 2000 mm.</source>
        <translation>Chaque côté doit mesurer de 70 à 2000 mm.</translation>
    </message>
    <message>
        <source>Give one figure from 0 to 500, or four: left, top, right and bottom.</source>
        <translation>Donnez une valeur de 0 à 500, ou quatre&#xa0;: gauche, haut, droite et bas.</translation>
    </message>
    <message>
        <source>“%1” is not a length. Write it like 1 in, 5/8 in or 20 mm.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une longueur. Écrivez par exemple 1 in, 5/8 in ou 20 mm.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4, Letter, or a size like 200 x 250 mm</source>
        <translation>A4, Letter, ou une taille comme 200 x 250 mm</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>Margins (mm)</source>
        <translation>Marges (mm)</translation>
    </message>
    <message>
        <source>One figure, or left, top, right and bottom</source>
        <translation>Une valeur, ou gauche, haut, droite et bas</translation>
    </message>
    <message>
        <source>The margins leave too little of the page.</source>
        <translation>Les marges laissent trop peu de place sur la page.</translation>
    </message>
    <message>
        <source>That would be %1 pages, and the most is %2.</source>
        <translation>Cela ferait %1 pages, pour un maximum de %2.</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Serré</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>A chargé</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>En déroute</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdu</translation>
    </message>
    <message>
        <source>That is over %1 counters. Print fewer copies, or a side at a time.</source>
        <translation>Cela fait plus de %1 pions. Imprimez moins d’exemplaires, ou un camp à la fois.</translation>
    </message>
    <message>
        <source>Copies of each</source>
        <translation>Exemplaires de chacun</translation>
    </message>
    <message>
        <source>Blanks for each side</source>
        <translation>Pions vierges par camp</translation>
    </message>
    <message>
        <source>Sets of markers</source>
        <translation>Jeux de marqueurs</translation>
    </message>
    <message>
        <source>A set is tight, charged, routed and hidden</source>
        <translation>Un jeu comprend&#xa0;: serré, a chargé, en déroute et caché</translation>
    </message>
    <message>
        <source>With no copies, blanks or markers there is nothing to print.</source>
        <translation>Sans exemplaires, pions vierges ni marqueurs, il n’y a rien à imprimer.</translation>
    </message>
    <message>
        <source>Fit to one page</source>
        <translation>Ajuster à une page</translation>
    </message>
    <message>
        <source>With counters</source>
        <translation>Avec les pions</translation>
    </message>
    <message>
        <source>Overlap (mm)</source>
        <translation>Recouvrement (mm)</translation>
    </message>
    <message>
        <source>Index page</source>
        <translation>Plan d’assemblage</translation>
    </message>
    <message>
        <source>All creatures</source>
        <translation>Toutes les créatures</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>With the rules on one page</source>
        <translation>Avec les règles sur une page</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>Templates and rulers</source>
        <translation>Gabarits et réglettes</translation>
    </message>
    <message>
        <source>Tables and rules</source>
        <translation>Tables et règles</translation>
    </message>
    <message>
        <source>Unit records</source>
        <translation>Fiches d’unité</translation>
    </message>
    <message>
        <source>After-action report</source>
        <translation>Rapport de bataille</translation>
    </message>
    <message>
        <source>Stat blocks</source>
        <translation>Profils</translation>
    </message>
    <message>
        <source>Alignment page</source>
        <translation>Page d’alignement</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Économiser l’encre</translation>
    </message>
    <message>
        <source>Cutting and margins</source>
        <translation>Découpe et marges</translation>
    </message>
    <message>
        <source>This battle</source>
        <translation>Cette bataille</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>The whole campaign</source>
        <translation>Toute la campagne</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>No counter is selected. Select some on the map, or print from the battle.</source>
        <translation>Aucun pion n’est sélectionné. Sélectionnez-en sur la carte, ou imprimez ceux de la bataille.</translation>
    </message>
    <message>
        <source>The players may not see any of that. The Players tab sets what they know of each side.</source>
        <translation>Les joueurs ne peuvent rien voir de cela. L’onglet Joueurs règle ce qu’ils savent de chaque camp.</translation>
    </message>
    <message>
        <source>There are no counters there to print.</source>
        <translation>Il n’y a là aucun pion à imprimer.</translation>
    </message>
    <message>
        <source>It is not a Sandtable campaign: the archive holds no %1.</source>
        <translation>Ce n’est pas une campagne Sandtable&#xa0;: l’archive ne contient pas %1.</translation>
    </message>
    <message>
        <source>A campaign holds at most %1 MB of pictures, counting those that undo can bring back.</source>
        <translation>Une campagne contient au plus %1 Mo d’images, y compris celles qu’une annulation peut rétablir.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 MB.</source>
        <translation>Le fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>Impossible d’ouvrir %1. %2</translation>
    </message>
    <message>
        <source>The campaign is over the limit of %1 MB, and could not be opened again.</source>
        <translation>La campagne dépasse la limite de %1 Mo, et ne pourrait pas être rouverte.</translation>
    </message>
    <message>
        <source>%1, at byte %2.</source>
        <translation>%1, à l’octet %2.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>It is not a Sandtable campaign.</source>
        <translation>Ce n’est pas une campagne Sandtable.</translation>
    </message>
    <message>
        <source>It was saved by a newer Sandtable, in format %1; this one reads up to format %2. Update Sandtable to open it.</source>
        <translation>Le fichier vient d’un Sandtable plus récent, au format %1&#xa0;; celui-ci lit jusqu’au format %2. Mettez Sandtable à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>it has no version, or no battle to open.</source>
        <translation>il n’a pas de version, ou pas de bataille à ouvrir.</translation>
    </message>
    <message>
        <source>its list of battles does not match the battles in it.</source>
        <translation>sa liste de batailles ne correspond pas à celles qu’il contient.</translation>
    </message>
    <message>
        <source>“%1” looks like a date, which is what a spreadsheet makes of 1-1, 1/2 or 2-8. Format the column as text, and type it again.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à une date&#xa0;: c’est ce qu’un tableur fait de 1-1, 1/2 ou 2-8. Mettez la colonne au format texte, et ressaisissez la valeur.</translation>
    </message>
    <message>
        <source>Name of a lone figure</source>
        <translation>Nom d’une figurine isolée</translation>
    </message>
    <message>
        <source>Six-sided hit dice</source>
        <translation>Dés de vie à six faces</translation>
    </message>
    <message>
        <source>Ascending AC, 19 − it</source>
        <translation>CA ascendante, 19 − valeur</translation>
    </message>
    <message>
        <source>Ascending AC, 20 − it</source>
        <translation>CA ascendante, 20 − valeur</translation>
    </message>
    <message>
        <source>Move in feet</source>
        <translation>Mouvement en pieds</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Abilities, with a save’s bonus</source>
        <translation>Capacités, avec bonus de sauvegarde</translation>
    </message>
    <message>
        <source>Book of War: health</source>
        <translation>Book of War&#xa0;: santé</translation>
    </message>
    <message>
        <source>Book of War: armour</source>
        <translation>Book of War&#xa0;: armure</translation>
    </message>
    <message>
        <source>Book of War: attack dice</source>
        <translation>Book of War&#xa0;: dés d’attaque</translation>
    </message>
    <message>
        <source>Book of War: damage</source>
        <translation>Book of War&#xa0;: dégâts</translation>
    </message>
    <message>
        <source>Book of War: shooting dice</source>
        <translation>Book of War&#xa0;: dés de tir</translation>
    </message>
    <message>
        <source>Book of War: range</source>
        <translation>Book of War&#xa0;: portée</translation>
    </message>
    <message>
        <source>Book of War: base in ¼″</source>
        <translation>Book of War&#xa0;: socle en ¼″</translation>
    </message>
    <message>
        <source>Book of War: alignment</source>
        <translation>Book of War&#xa0;: alignement</translation>
    </message>
    <message>
        <source>Book of War: cost</source>
        <translation>Book of War&#xa0;: coût</translation>
    </message>
    <message>
        <source>Book of War: files</source>
        <translation>Book of War&#xa0;: files</translation>
    </message>
    <message>
        <source>Hearts of Tin: arm</source>
        <translation>Hearts of Tin&#xa0;: arme</translation>
    </message>
    <message>
        <source>Hearts of Tin: brigade</source>
        <translation>Hearts of Tin&#xa0;: brigade</translation>
    </message>
    <message>
        <source>Hearts of Tin: quality</source>
        <translation>Hearts of Tin&#xa0;: qualité</translation>
    </message>
    <message>
        <source>Hearts of Tin: firearm</source>
        <translation>Hearts of Tin&#xa0;: arme à feu</translation>
    </message>
    <message>
        <source>Hearts of Tin: formation</source>
        <translation>Hearts of Tin&#xa0;: formation</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>Exported details</source>
        <translation>Détails exportés</translation>
    </message>
    <message>
        <source>With a column of EHD, the hit dice are taken for six-sided. Write 2 d8 for eight-sided ones.</source>
        <translation>Avec une colonne EHD, les dés de vie sont supposés à six faces. Écrivez 2 d8 pour des dés à huit faces.</translation>
    </message>
    <message>
        <source>“%1” is taken for the number of figures.</source>
        <translation>«&#xa0;%1&#xa0;» est lu comme le nombre de figurines.</translation>
    </message>
    <message>
        <source>“%1” is taken for ascending armour class, so 12 is 7. Head it “AAC20” if 12 is 8, or “Descending AC”.</source>
        <translation>«&#xa0;%1&#xa0;» est lu comme une classe d’armure ascendante, donc 12 vaut 7. Intitulez la colonne «&#xa0;AAC20&#xa0;» si 12 vaut 8, ou «&#xa0;Descending AC&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is taken for feet, so 120 is 12″. Head it “Move (in)” if it is inches.</source>
        <translation>«&#xa0;%1&#xa0;» est lu en pieds, donc 120 vaut 12″. Intitulez la colonne «&#xa0;Move (in)&#xa0;» s’il s’agit de pouces.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is over the limit of %1 MB.</source>
        <translation>il dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: another Sandtable is writing it.</source>
        <translation>Impossible d’écrire %1&#xa0;: un autre Sandtable est en train de l’écrire.</translation>
    </message>
    <message>
        <source>a record with an id of its own</source>
        <translation>un enregistrement doté de son propre id</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>a whole battle</source>
        <translation>une bataille entière</translation>
    </message>
    <message>
        <source>It is damaged: %1</source>
        <translation>Le fichier est endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>a record whose picture is in the file</source>
        <translation>un enregistrement dont l’image est dans le fichier</translation>
    </message>
    <message>
        <source>dice within the limits</source>
        <translation>des dés dans les limites permises</translation>
    </message>
    <message>
        <source>a whole number in quotation marks</source>
        <translation>un nombre entier entre guillemets</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>%1 should be %2.</source>
        <translation>%1 devrait être %2.</translation>
    </message>
    <message>
        <source>a word that this version knows</source>
        <translation>un mot connu de cette version</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>a number in range</source>
        <translation>un nombre dans les limites permises</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Liste d’armée</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>No row has the headings “name” and “count”.</source>
        <translation>Aucune ligne ne contient les en-têtes «&#xa0;name&#xa0;» et «&#xa0;count&#xa0;».</translation>
    </message>
    <message>
        <source>No row has the heading “name” beside another such as “HD”.</source>
        <translation>Aucune ligne ne contient l’en-tête «&#xa0;name&#xa0;» à côté d’un autre comme «&#xa0;HD&#xa0;».</translation>
    </message>
    <message>
        <source>There are no rows below the headings.</source>
        <translation>Il n’y a aucune ligne sous les en-têtes.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Row %1 has two columns for “%2”.</source>
        <translation>La ligne %1 a deux colonnes pour «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>These columns are left out: %1.</source>
        <translation>Ces colonnes sont ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is not Unicode, and is read as Windows-1252. Check any accented letters.</source>
        <translation>Le fichier n’est pas en Unicode, et il est lu en Windows-1252. Vérifiez les lettres accentuées.</translation>
    </message>
    <message>
        <source>“%1” is not in the bestiary and has no hit dice, so it is taken for “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le bestiaire et n’a pas de dés de vie&#xa0;: on suppose «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not in the bestiary and has no hit dice, so it is taken for ordinary men.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le bestiaire et n’a pas de dés de vie&#xa0;: on suppose des hommes ordinaires.</translation>
    </message>
    <message>
        <source>“%1” has other hit dice than in the bestiary, so its THAC0 follows from them.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas les mêmes dés de vie que dans le bestiaire&#xa0;: son THAC0 en découle.</translation>
    </message>
    <message>
        <source>It is not as Sandtable exported it. Empty the cell.</source>
        <translation>Le contenu diffère de ce que Sandtable a exporté. Videz la cellule.</translation>
    </message>
    <message>
        <source>Each of the figures stands for %1 heads.</source>
        <translation>Chaque figurine représente %1 individus.</translation>
    </message>
    <message>
        <source>The count is of heads, with %1 to a figure. Head it “Figures” if it is of figures.</source>
        <translation>L’effectif est en individus, à %1 par figurine. Intitulez la colonne «&#xa0;Figures&#xa0;» s’il est en figurines.</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>La cellule est vide.</translation>
    </message>
    <message>
        <source>Give both x and y, or neither.</source>
        <translation>Donnez à la fois x et y, ou aucun des deux.</translation>
    </message>
    <message>
        <source>“%1” has no side, and was put on one called %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de camp, et rejoint un camp nommé %2.</translation>
    </message>
    <message>
        <source>An earlier row has the same name.</source>
        <translation>Une ligne précédente porte le même nom.</translation>
    </message>
    <message>
        <source>Row %1 has more cells than there are headings. Put quotation marks round a cell that holds the separator.</source>
        <translation>La ligne %1 a plus de cellules qu’il n’y a d’en-têtes. Mettez entre guillemets toute cellule qui contient le séparateur.</translation>
    </message>
    <message>
        <source>Row %1 is a total, and was left out.</source>
        <translation>La ligne %1 est un total, et a été ignorée.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Row %1, column “%2”</source>
        <translation>Ligne %1, colonne «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 does not model these abilities, which are kept for you to apply: %2.</source>
        <translation>%1 ne gère pas ces capacités, conservées pour que vous les appliquiez&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program since you opened or saved it.</source>
        <translation>Un autre programme a modifié %1 depuis que vous l’avez ouvert ou enregistré.</translation>
    </message>
    <message>
        <source>It is not text. Save it from the spreadsheet as “CSV UTF-8”.</source>
        <translation>Ce n’est pas du texte. Enregistrez-le depuis le tableur en «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>It has more than %1 rows.</source>
        <translation>Il y a plus de %1 lignes.</translation>
    </message>
    <message>
        <source>Row %1 opens a quotation mark that is never closed.</source>
        <translation>La ligne %1 ouvre un guillemet qui n’est jamais refermé.</translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation>Il y a plus de %1 colonnes.</translation>
    </message>
    <message>
        <source>A point in “%1” does not have numbers for x and y.</source>
        <translation>Un point de «&#xa0;%1&#xa0;» n’a pas de nombres pour x et y.</translation>
    </message>
    <message>
        <source>A line in “%1” is not a list of points.</source>
        <translation>Une ligne de «&#xa0;%1&#xa0;» n’est pas une liste de points.</translation>
    </message>
    <message>
        <source>It is JSON, but not a Universal VTT map: it has no “resolution” with a “map_size”.</source>
        <translation>C’est du JSON, mais pas une carte Universal VTT&#xa0;: il manque «&#xa0;resolution&#xa0;» avec «&#xa0;map_size&#xa0;».</translation>
    </message>
    <message>
        <source>Its “map_size” is empty.</source>
        <translation>Son «&#xa0;map_size&#xa0;» est vide.</translation>
    </message>
    <message>
        <source>It has neither a picture nor any wall.</source>
        <translation>Le fichier ne contient ni image ni mur.</translation>
    </message>
    <message>
        <source>It is damaged: %1, at byte %2.</source>
        <translation>Le fichier est endommagé&#xa0;: %1, à l’octet %2.</translation>
    </message>
    <message>
        <source>There is not enough memory to pack the file.</source>
        <translation>La mémoire manque pour compresser le fichier.</translation>
    </message>
    <message>
        <source>It is cut short or damaged: the archive has no table of contents.</source>
        <translation>Le fichier est tronqué ou endommagé&#xa0;: l’archive n’a pas de table des matières.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MB.</source>
        <translation>Décompressé, le fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>It is damaged: its contents do not match their checksum.</source>
        <translation>Le fichier est endommagé&#xa0;: son contenu ne correspond pas à sa somme de contrôle.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Restants</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdus</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Prisonniers</translation>
    </message>
    <message>
        <source>Victory to %1 in round %2</source>
        <translation>Victoire du camp %1 au round %2</translation>
    </message>
    <message>
        <source>No victor after round %1</source>
        <translation>Pas de vainqueur après le round %1</translation>
    </message>
    <message>
        <source>%1 · strikes in round %2</source>
        <translation>%1 · frappe au round %2</translation>
    </message>
    <message>
        <source>%1 · to round %2</source>
        <translation>%1 · jusqu’au round %2</translation>
    </message>
    <message>
        <source>Bestiary and Ratings</source>
        <translation>Bestiaire et évaluations</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Créatures</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Créature</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Search names and abilities</source>
        <translation>Chercher noms et capacités</translation>
    </message>
    <message>
        <source>Which creatures</source>
        <translation>Créatures affichées</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouvelle</translation>
    </message>
    <message>
        <source>A creature of your own, like the one that is shown</source>
        <translation>Une créature personnelle, semblable à celle affichée</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Deletes one of your own, or takes back your changes to a built-in one</source>
        <translation>Supprime une créature personnelle, ou annule vos modifications d’une créature fournie</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copies the stat blocks of the selected creatures</source>
        <translation>Copie les profils des créatures sélectionnées</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Method…</source>
        <translation>Méthode…</translation>
    </message>
    <message>
        <source>Rate All</source>
        <translation>Tout évaluer</translation>
    </message>
    <message>
        <source>Those that differ from their source</source>
        <translation>Celles qui diffèrent de leur source</translation>
    </message>
    <message>
        <source>Those with problems</source>
        <translation>Celles qui posent problème</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>Nouvelle créature</translation>
    </message>
    <message>
        <source>How Creatures Are Rated</source>
        <translation>Méthode d’évaluation des créatures</translation>
    </message>
    <message>
        <source>The computer plays one unit (Shift+K)</source>
        <translation>L’ordinateur joue une unité (Maj+K)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The computer plays until it is your turn, or the round ends (K)</source>
        <translation>L’ordinateur joue jusqu’à votre tour ou la fin du round (K)</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Pronostic</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <translation>Qui joue le camp %1</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Un humain</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordinateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>L’ordinateur joue</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Évaluations</translation>
    </message>
    <message>
        <source>Equivalent hit dice</source>
        <translation>Dés de vie équivalents</translation>
    </message>
    <message>
        <source>Because %1</source>
        <translation>Car %1</translation>
    </message>
    <message>
        <source>XP by that</source>
        <translation>PX correspondants</translation>
    </message>
    <message>
        <source>An even fight</source>
        <translation>Un combat équilibré</translation>
    </message>
    <message>
        <source>Fighters to one of it, by their level</source>
        <translation>Guerriers pour une créature, selon leur niveau</translation>
    </message>
    <message>
        <source>There is already a creature called %1.</source>
        <translation>Une créature s’appelle déjà %1.</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>DV</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Mark</translation>
    </message>
    <message>
        <source>Equivalent hit dice, with the sampling error</source>
        <translation>Dés de vie équivalents, avec l’erreur d’échantillonnage</translation>
    </message>
    <message>
        <source>100 × EHD</source>
        <translation>100 × EHD</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Chances de victoire</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Issue indécise</translation>
    </message>
    <message>
        <source>The balance in EHD</source>
        <translation>Rapport de forces en EHD</translation>
    </message>
    <message>
        <source>Strength lost (%)</source>
        <translation>Forces perdues (%)</translation>
    </message>
    <message>
        <source>%1: chance to survive</source>
        <translation>%1&#xa0;: chances de survie</translation>
    </message>
    <message>
        <source>Start as far apart as they are, not in contact</source>
        <translation>Partir de leur distance actuelle, pas du contact</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>One of the two has left the table.</source>
        <translation>L’un des deux a quitté la table.</translation>
    </message>
    <message>
        <source>Playing it out…</source>
        <translation>Simulation en cours…</translation>
    </message>
    <message numerus="yes">
        <source>From %n play-out(s), with the computer on every side.</source>
        <translation>
            <numerusform>D’après %n simulation, l’ordinateur jouant tous les camps.</numerusform>
            <numerusform>D’après %n simulations, l’ordinateur jouant tous les camps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <comment>of a battle</comment>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rounds</translation>
    </message>
    <message>
        <source>r² = %1 over %2</source>
        <translation>r² = %1 sur %2</translation>
    </message>
    <message>
        <source>Creatures by EHD</source>
        <translation>Créatures par EHD</translation>
    </message>
    <message>
        <source>EHD against Monstermark</source>
        <translation>EHD et Monstermark comparés</translation>
    </message>
    <message numerus="yes">
        <source>Rating %n creature(s)</source>
        <translation>
            <numerusform>Évaluation de %n créature</numerusform>
            <numerusform>Évaluation de %n créatures</numerusform>
        </translation>
    </message>
    <message>
        <source>Aftermath</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Accept and Carry the Losses</source>
        <translation>Valider et reporter les pertes</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>Décider plus tard</translation>
    </message>
    <message>
        <source>Fight On</source>
        <translation>Reprendre le combat</translation>
    </message>
    <message>
        <source>This battle’s losses have been carried. Accepting again replaces them, and counts nothing twice.</source>
        <translation>Les pertes de cette bataille ont été reportées. Valider à nouveau les remplace, sans rien compter deux fois.</translation>
    </message>
    <message>
        <source>Click an underlined figure to change it. Health is a share of what they began this battle with.</source>
        <translation>Cliquez sur un nombre souligné pour le modifier. La santé est une part de celle du début de cette bataille.</translation>
    </message>
    <message>
        <source>%1 earns %2 XP by EHD, or %3 by Monstermark.</source>
        <translation>Le camp %1 gagne %2 PX selon l’EHD, ou %3 selon le Monstermark.</translation>
    </message>
    <message>
        <source>Add the other survivors of %1 to its standing army</source>
        <translation>Ajouter les autres survivants du camp %1 à son armée permanente</translation>
    </message>
    <message>
        <source>Keep %1 as a standing army</source>
        <translation>Garder le camp %1 comme armée permanente</translation>
    </message>
    <message>
        <source>This battle and %1 are copies of one fight, so these losses will replace those.</source>
        <translation>Cette bataille et «&#xa0;%1&#xa0;» sont des copies d’un même combat&#xa0;: ces pertes remplaceront les autres.</translation>
    </message>
    <message>
        <source>No, it is a further fight: count both</source>
        <translation>Non, c’est un autre combat&#xa0;: compter les deux</translation>
    </message>
    <message numerus="yes">
        <source>The standing armies have changed since %n counter(s) here took the field.</source>
        <translation>
            <numerusform>Les armées permanentes ont changé depuis le déploiement de %n pion ici.</numerusform>
            <numerusform>Les armées permanentes ont changé depuis le déploiement de %n pions ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring Up to Date</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>Its losses have gone to the standing armies. The next battle is made in the campaign.</source>
        <translation>Les pertes sont reportées sur les armées permanentes. La prochaine bataille se crée dans la campagne.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Losses carried</source>
        <translation>Pertes reportées</translation>
    </message>
    <message>
        <source>Its copy’s losses were carried</source>
        <translation>Pertes de sa copie reportées</translation>
    </message>
    <message>
        <source>Losses not carried yet</source>
        <translation>Pertes pas encore reportées</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>In any calendar</source>
        <translation>Dans tout calendrier</translation>
    </message>
    <message>
        <source>New Battle</source>
        <translation>Nouvelle bataille</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Bataille %1</translation>
    </message>
    <message>
        <source>On the same map as the open battle</source>
        <translation>Sur la même carte que la bataille ouverte</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>%1, copy</source>
        <translation>%1, copie</translation>
    </message>
    <message>
        <source>%1, from step %2</source>
        <translation>%1, depuis l’étape %2</translation>
    </message>
    <message>
        <source>Copy the Battle</source>
        <translation>Copier la bataille</translation>
    </message>
    <message>
        <source>Branch a New Battle</source>
        <translation>Créer une variante de la bataille</translation>
    </message>
    <message>
        <source>Name and Date</source>
        <translation>Nom et date</translation>
    </message>
    <message>
        <source>With no name, the bookmark is removed</source>
        <translation>Sans nom, le signet est retiré</translation>
    </message>
    <message>
        <source>Recruit for %1</source>
        <translation>Recruter pour %1</translation>
    </message>
    <message>
        <source>New figures</source>
        <translation>Nouvelles figurines</translation>
    </message>
    <message>
        <source>Hold in Reserve</source>
        <translation>Mettre en réserve</translation>
    </message>
    <message>
        <source>Arrives in round</source>
        <translation>Arrive au round</translation>
    </message>
    <message>
        <source>when you call it</source>
        <translation>à votre appel</translation>
    </message>
    <message>
        <source>Aftermath…</source>
        <translation>Bilan…</translation>
    </message>
    <message>
        <source>Go to the Map</source>
        <translation>Aller à la carte</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Créer…</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Copier…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>move it</comment>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>move it</comment>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Déployer</translation>
    </message>
    <message>
        <source>Recruit…</source>
        <translation>Recruter…</translation>
    </message>
    <message>
        <source>Ransom</source>
        <translation>Rançon</translation>
    </message>
    <message>
        <source>Standing armies</source>
        <translation>Armées permanentes</translation>
    </message>
    <message>
        <source>Enlist the Open Battle’s Counters</source>
        <translation>Enrôler les pions de la bataille ouverte</translation>
    </message>
    <message>
        <source>Service record</source>
        <translation>États de service</translation>
    </message>
    <message>
        <source>%1 is over. Pick another battle, or make a new one.</source>
        <translation>«&#xa0;%1&#xa0;» est terminée. Choisissez une autre bataille, ou créez-en une.</translation>
    </message>
    <message>
        <source>Service record of %1</source>
        <translation>États de service&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Raised with %n figure(s).</source>
        <translation>
            <numerusform>Unité levée avec %n figurine.</numerusform>
            <numerusform>Unité levée avec %n figurines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back a round</source>
        <translation>Reculer d’un round</translation>
    </message>
    <message>
        <source>Back a step</source>
        <translation>Reculer d’une étape</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>On a step</source>
        <translation>Avancer d’une étape</translation>
    </message>
    <message>
        <source>On a round</source>
        <translation>Avancer d’un round</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Signets</translation>
    </message>
    <message>
        <source>Mark…</source>
        <translation>Marquer…</translation>
    </message>
    <message>
        <source>Branch…</source>
        <translation>Variante…</translation>
    </message>
    <message>
        <source>Start a new battle from this step</source>
        <translation>Commencer une nouvelle bataille à cette étape</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Replay · step %1 of %2</source>
        <translation>Relecture · étape %1 sur %2</translation>
    </message>
    <message>
        <source> of %1 hp</source>
        <translation> sur %1 pv</translation>
    </message>
    <message>
        <source>fell</source>
        <translation>a succombé</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>Traînards</translation>
    </message>
    <message>
        <source>Those among the left who came back later. Below zero, those who died of wounds.</source>
        <translation>Ceux des restants qui sont revenus plus tard. En négatif, ceux qui sont morts de leurs blessures.</translation>
    </message>
    <message>
        <source>wiped out</source>
        <translation>anéantie</translation>
    </message>
    <message>
        <source>Disbanded, or merged</source>
        <translation>Dissoute ou fusionnée</translation>
    </message>
    <message>
        <source>Wiped out</source>
        <translation>Anéantie</translation>
    </message>
    <message>
        <source>In the open battle</source>
        <translation>Dans la bataille ouverte</translation>
    </message>
    <message>
        <source>%1, %2 hp</source>
        <translation>%1, %2 pv</translation>
    </message>
    <message>
        <source>Held captive</source>
        <translation>Captifs</translation>
    </message>
    <message>
        <source>A standing army carries its losses from one battle to the next.
Enlist the counters of the open battle, or accept its aftermath when it ends.</source>
        <translation>Une armée permanente reporte ses pertes d’une bataille à la suivante.
Enrôlez les pions de la bataille ouverte, ou validez son bilan à la fin.</translation>
    </message>
    <message>
        <source>Battle Settings</source>
        <translation>Réglages de la bataille</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Edit Side</source>
        <translation>Modifier le camp</translation>
    </message>
    <message>
        <source>Add Side</source>
        <translation>Ajouter un camp</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>Camp %1</translation>
    </message>
    <message>
        <source>New template</source>
        <translation>Nouveau gabarit</translation>
    </message>
    <message>
        <source>Replace the Terrain</source>
        <translation>Remplacer le terrain</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>A single figure cannot be split.</source>
        <translation>Une figurine isolée ne peut pas être scindée.</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>Scinder %1</translation>
    </message>
    <message>
        <source>Figures to split off, of %1 at full strength</source>
        <translation>Figurines à détacher, sur %1 à plein effectif</translation>
    </message>
    <message>
        <source>Crowded Stacks</source>
        <translation>Piles surchargées</translation>
    </message>
    <message numerus="yes">
        <source>%1 That leaves %n counter(s) crowded. Nobody has been removed.</source>
        <translation>
            <numerusform>%1 Cela laisse %n pion surchargé. Personne n’a été retiré.</numerusform>
            <numerusform>%1 Cela laisse %n pions surchargés. Personne n’a été retiré.</numerusform>
        </translation>
    </message>
    <message>
        <source>Split and Spread Out</source>
        <translation>Scinder et disperser</translation>
    </message>
    <message>
        <source>Leave Them Marked</source>
        <translation>Les laisser marqués</translation>
    </message>
    <message>
        <source>%1 before rounding. One man takes %2 hits to kill.</source>
        <translation>%1 avant arrondi. Il faut %2 touches pour tuer un homme.</translation>
    </message>
    <message>
        <source>Book of War Conversion Table</source>
        <translation>Table de conversion Book of War</translation>
    </message>
    <message>
        <source>The number on a d6 that has one figure do in a turn what its front rank would do man by man. At three rounds to a turn, the four armours come out at about 3, 4, 5 and 6.</source>
        <translation>Le score au d6 avec lequel une figurine fait en un tour ce que son premier rang ferait homme par homme. À trois rounds par tour, les quatre armures donnent environ 3, 4, 5 et 6.</translation>
    </message>
    <message>
        <source>Test a Die</source>
        <translation>Tester un dé</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dé</translation>
    </message>
    <message>
        <source>Add a Die</source>
        <translation>Ajouter un dé</translation>
    </message>
    <message>
        <source>d%1</source>
        <translation>d%1</translation>
    </message>
    <message>
        <source>The bar, with a ruler</source>
        <translation>La barre, avec une règle</translation>
    </message>
    <message>
        <source>The width of the picture</source>
        <translation>La largeur de l’image</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Pouces</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centimètres</translation>
    </message>
    <message>
        <source>As first shown, the bar is</source>
        <translation>Au départ, la barre mesure</translation>
    </message>
    <message>
        <source>From edge to edge, it is</source>
        <translation>D’un bord à l’autre, elle fait</translation>
    </message>
    <message>
        <source>%1 pixels to the inch. The bar on the players’ screen should now be 6″, or 15.24 cm.</source>
        <translation>%1 pixels par pouce. La barre sur l’écran des joueurs doit maintenant mesurer 6″, soit 15,24 cm.</translation>
    </message>
    <message>
        <source>True Size</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>Keystone</source>
        <translation>Trapèze</translation>
    </message>
    <message>
        <source>Drag the corners until the grid on the table is square and the circle round. The arrows move the marked corner by a pixel, Space marks the next, and Backspace puts them all back.</source>
        <translation>Faites glisser les coins jusqu’à ce que, sur la table, la grille soit carrée et le cercle rond. Les flèches déplacent le coin marqué d’un pixel, Espace marque le suivant, et Retour arrière les remet tous en place.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Counters stay 1″ as they draw together, so neighbours may overlap.</source>
        <translation>Les pions restent à 1″ en se rapprochant&#xa0;: des voisins peuvent se chevaucher.</translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) will be crowded.</source>
        <translation>
            <numerusform>%n pion sera surchargé.</numerusform>
            <numerusform>%n pions seront surchargés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Table width</source>
        <translation>Largeur de table</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>The table: inches stay</source>
        <translation>La table&#xa0;: mêmes pouces</translation>
    </message>
    <message>
        <source>The ground: distances stay</source>
        <translation>Le sol&#xa0;: mêmes distances</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Tapez une touche</translation>
    </message>
    <message>
        <source>Pick…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Choix fait</translation>
    </message>
    <message>
        <source>This is a replay. Close it to play on, or branch a new battle from here.</source>
        <translation>Ceci est une relecture. Fermez-la pour continuer à jouer, ou créez une variante à partir d’ici.</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>en vol</translation>
    </message>
    <message>
        <source>on wall</source>
        <translation>sur mur</translation>
    </message>
    <message>
        <source>crowded</source>
        <translation>surchargé</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>serré</translation>
    </message>
    <message>
        <source>%1 EHD</source>
        <translation>%1 EHD</translation>
    </message>
    <message>
        <source>%1 of the equivalent hit dice that are in the fight</source>
        <translation>%1 des dés de vie équivalents engagés</translation>
    </message>
    <message>
        <source>Nobody is here yet. Drag creatures from the bestiary, or import a roster from the File menu.</source>
        <translation>Personne pour l’instant. Faites glisser des créatures du bestiaire, ou importez une liste d’armée par le menu Fichier.</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Ramener</translation>
    </message>
    <message>
        <source>Bring On Now</source>
        <translation>Faire entrer maintenant</translation>
    </message>
    <message>
        <source>Change When It Arrives…</source>
        <translation>Changer son arrivée…</translation>
    </message>
    <message>
        <source>Bring On All Reserves</source>
        <translation>Faire entrer toutes les réserves</translation>
    </message>
    <message>
        <source>Edit Side…</source>
        <translation>Modifier le camp…</translation>
    </message>
    <message>
        <source>Delete Side and Its Units</source>
        <translation>Supprimer le camp et ses unités</translation>
    </message>
    <message>
        <source>Add Side…</source>
        <translation>Ajouter un camp…</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>capturé</translation>
    </message>
    <message>
        <source>fled</source>
        <translation>a fui</translation>
    </message>
    <message>
        <source>rd %1</source>
        <translation>rd %1</translation>
    </message>
    <message>
        <source>reserve</source>
        <translation>réserve</translation>
    </message>
    <message>
        <source>Search creatures and weapons</source>
        <translation>Chercher créatures et armes</translation>
    </message>
    <message>
        <source>Damage %1, or %2 against large foes</source>
        <translation>Dégâts %1, ou %2 contre les grands ennemis</translation>
    </message>
    <message>
        <source>Shots a round: %1. Ranges: %2″, %3″, %4″</source>
        <translation>Tirs par round&#xa0;: %1. Portées&#xa0;: %2″, %3″, %4″</translation>
    </message>
    <message>
        <source>Length %1 ft, speed factor %2</source>
        <translation>Longueur %1 ft, facteur de vitesse %2</translation>
    </message>
    <message>
        <source>Can be used with a shield</source>
        <translation>Utilisable avec un bouclier</translation>
    </message>
    <message>
        <source>Needs both hands</source>
        <translation>Se manie à deux mains</translation>
    </message>
    <message>
        <source>Can be used in rain</source>
        <translation>Utilisable sous la pluie</translation>
    </message>
    <message>
        <source>Useless in rain</source>
        <translation>Inutilisable sous la pluie</translation>
    </message>
    <message>
        <source>The side that new counters join</source>
        <translation>Le camp que rejoignent les nouveaux pions</translation>
    </message>
    <message>
        <source>Figures on a new counter. By default that is the figure ratio.</source>
        <translation>Figurines sur un nouveau pion. Par défaut, le ratio des figurines.</translation>
    </message>
    <message>
        <source>By ratio</source>
        <translation>Selon ratio</translation>
    </message>
    <message>
        <source>Drag a creature on to the map, or a weapon on to a counter.</source>
        <translation>Faites glisser une créature sur la carte, ou une arme sur un pion.</translation>
    </message>
    <message>
        <source>Edit and Rate…</source>
        <translation>Modifier et évaluer…</translation>
    </message>
    <message>
        <source>Missile weapons</source>
        <translation>Armes de tir</translation>
    </message>
    <message>
        <source>Melee weapons</source>
        <translation>Armes de mêlée</translation>
    </message>
    <message>
        <source>Place on the Map</source>
        <translation>Placer sur la carte</translation>
    </message>
    <message>
        <source>Import Bestiary…</source>
        <translation>Importer un bestiaire…</translation>
    </message>
    <message>
        <source>What to resolve</source>
        <translation>Action à résoudre</translation>
    </message>
    <message>
        <source>or type your roll</source>
        <translation>ou saisir votre jet</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Vrais dés</translation>
    </message>
    <message>
        <source>Type what your dice show, and press Enter. With nothing typed, Enter says which die is first.</source>
        <translation>Saisissez le résultat de vos dés, puis Entrée. Sans rien saisir, Entrée indique quel dé lancer d’abord.</translation>
    </message>
    <message>
        <source>Roll the rest</source>
        <translation>Lancer le reste</translation>
    </message>
    <message>
        <source>Every move and roll is explained here.</source>
        <translation>Chaque mouvement et chaque jet est expliqué ici.</translation>
    </message>
    <message>
        <source>Select Its Counters</source>
        <translation>Sélectionner ses pions</translation>
    </message>
    <message>
        <source>Replay from Here</source>
        <translation>Relecture à partir d’ici</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>What they see of each side</source>
        <translation>Ce qu’ils voient de chaque camp</translation>
    </message>
    <message>
        <source>Close the Players’ Window</source>
        <translation>Fermer la fenêtre des joueurs</translation>
    </message>
    <message>
        <source>Show the Players’ Window</source>
        <translation>Afficher la fenêtre des joueurs</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Fits the battle</source>
        <translation>Cadre la bataille</translation>
    </message>
    <message>
        <source>Follows yours</source>
        <translation>Suit la vôtre</translation>
    </message>
    <message>
        <source>The outline</source>
        <translation>Le cadre</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>That would cover your own window. Pick another screen.</source>
        <translation>Cela couvrirait votre propre fenêtre. Choisissez un autre écran.</translation>
    </message>
    <message>
        <source>Their log</source>
        <translation>Leur journal</translation>
    </message>
    <message>
        <source>Turn, size and keystone</source>
        <translation>Rotation, taille et trapèze</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>À l’endroit</translation>
    </message>
    <message>
        <source>A quarter right</source>
        <translation>Un quart à droite</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>À l’envers</translation>
    </message>
    <message>
        <source>A quarter left</source>
        <translation>Un quart à gauche</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Keystone…</source>
        <translation>Trapèze…</translation>
    </message>
    <message>
        <source>True Size…</source>
        <translation>Taille réelle…</translation>
    </message>
    <message>
        <source>Their own side is shown in full, even in fog. A hidden counter is never shown.</source>
        <translation>Leur propre camp est montré en entier, même dans le brouillard. Un pion caché n’est jamais montré.</translation>
    </message>
    <message>
        <source>Cover All</source>
        <translation>Tout couvrir</translation>
    </message>
    <message>
        <source>Reveal All</source>
        <translation>Tout révéler</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Vu par</translation>
    </message>
    <message>
        <source>As far as (″)</source>
        <translation>Jusqu’à (″)</translation>
    </message>
    <message>
        <source>Reveal What They Can See</source>
        <translation>Révéler ce qu’ils voient</translation>
    </message>
    <message>
        <source>Search spells and breaths</source>
        <translation>Chercher sorts et souffles</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Breaths</source>
        <translation>Souffles</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Portée %1</translation>
    </message>
    <message>
        <source>Pick and change</source>
        <translation>Choisir et modifier</translation>
    </message>
    <message>
        <source>Generate a Battlefield…</source>
        <translation>Générer un champ de bataille…</translation>
    </message>
    <message>
        <source>Set-up: moves are free until the battle starts.</source>
        <translation>Mise en place&#xa0;: les déplacements sont libres jusqu’au début de la bataille.</translation>
    </message>
    <message>
        <source>Next phase (P)</source>
        <translation>Phase suivante (P)</translation>
    </message>
    <message>
        <source>They have a yellow dot. Click to select the next of them.</source>
        <translation>Ils portent un point jaune. Cliquez pour sélectionner le suivant.</translation>
    </message>
    <message>
        <source>Battle over: aftermath…</source>
        <translation>Bataille finie&#xa0;: bilan…</translation>
    </message>
    <message>
        <source>Only %1 stands: end the battle…</source>
        <translation>Seul le camp %1 tient&#xa0;: terminer…</translation>
    </message>
    <message>
        <source>Roll initiative</source>
        <translation>Lancer l’initiative</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>D’abord&#xa0;: %1</translation>
    </message>
    <message>
        <source>Initiative: %1. Click to change it.</source>
        <translation>Initiative&#xa0;: %1. Cliquez pour la changer.</translation>
    </message>
    <message>
        <source>Keep this panel open</source>
        <translation>Garder ce panneau ouvert</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Unité détruite</translation>
    </message>
    <message>
        <source>Captured</source>
        <comment>of a unit</comment>
        <translation>Unité capturée</translation>
    </message>
    <message>
        <source>Has left the field</source>
        <translation>A quitté le terrain</translation>
    </message>
    <message>
        <source>%1 to round %2</source>
        <translation>%1 jusqu’au round %2</translation>
    </message>
    <message>
        <source>%1 of move left</source>
        <translation>Reste %1 de mouvement</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>caché</translation>
    </message>
    <message>
        <source>in fog</source>
        <translation>dans le brouillard</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more selected.</source>
        <translation>
            <numerusform>… et %n autre sélectionné.</numerusform>
            <numerusform>… et %n autres sélectionnés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a counter to see it here, and to fight with it.</source>
        <translation>Sélectionnez un pion pour le voir ici et le faire combattre.</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels. The most is %3 megapixels, and %4 along a side.</source>
        <translation>L’image fait %1 × %2 pixels. Le maximum est de %3 mégapixels, et de %4 par côté.</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, WebP or SVG picture.</source>
        <translation>Ce n’est pas une image PNG, JPEG, WebP ou SVG.</translation>
    </message>
    <message>
        <source>It is cut short or damaged.</source>
        <translation>Le fichier est tronqué ou endommagé.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size.</source>
        <translation>La mémoire manque pour une image de cette taille.</translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation>Impossible d’utiliser %1. %2</translation>
    </message>
    <message>
        <source>It is written like 1920x1080, with each side from %1 to %2.</source>
        <translation>Écrivez par exemple 1920x1080, chaque côté allant de %1 à %2.</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La bataille</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Toute la table</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>Taille en pixels</translation>
    </message>
    <message>
        <source>The picture is a PNG, so %1 should end in .png.</source>
        <translation>L’image est un PNG&#xa0;: %1 doit se terminer par .png.</translation>
    </message>
    <message>
        <source>The file has no picture, so its walls and doors are drawn.</source>
        <translation>Le fichier n’a pas d’image&#xa0;: ses murs et ses portes sont donc dessinés.</translation>
    </message>
    <message>
        <source>The picture in it cannot be read. %1</source>
        <translation>L’image qu’il contient est illisible. %1</translation>
    </message>
    <message>
        <source>The map picture cannot be shown. %1</source>
        <translation>Impossible d’afficher l’image de carte. %1</translation>
    </message>
    <message>
        <source>Loading the map picture</source>
        <translation>Chargement de l’image de carte</translation>
    </message>
    <message>
        <source>It refers to “%1”, which is not a PNG, JPEG or WebP picture inside it. Embed that, or export the map as a PNG.</source>
        <translation>Le fichier renvoie à «&#xa0;%1&#xa0;», qui n’est pas une image PNG, JPEG ou WebP incorporée. Incorporez-la, ou exportez la carte en PNG.</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>Le fichier a plus de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>It is damaged, at line %1: %2</source>
        <translation>Le fichier est endommagé, à la ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>These parts of the SVG cannot be drawn: %1. If the map looks wrong, export it as a PNG.</source>
        <translation>Ces parties du SVG ne peuvent pas être dessinées&#xa0;: %1. Si la carte s’affiche mal, exportez-la en PNG.</translation>
    </message>
    <message>
        <source>It is an SVG with nothing that can be drawn.</source>
        <translation>Ce SVG ne contient rien qui puisse être dessiné.</translation>
    </message>
    <message>
        <source>The corners of the picture</source>
        <translation>Les coins de l’image</translation>
    </message>
    <message>
        <source>6″ · 15.24 cm</source>
        <translation>6″ · 15,24 cm</translation>
    </message>
    <message>
        <source>Sandtable: Players</source>
        <translation>Sandtable&#xa0;: joueurs</translation>
    </message>
    <message>
        <source>What the players see</source>
        <translation>Ce que voient les joueurs</translation>
    </message>
    <message>
        <source>Blacked out</source>
        <translation>Écran noir</translation>
    </message>
    <message>
        <source>Freeze their picture (Z)</source>
        <translation>Figer leur image (Z)</translation>
    </message>
    <message>
        <source>Black out their picture (B)</source>
        <translation>Mettre leur écran au noir (B)</translation>
    </message>
    <message>
        <source>Their screen is unplugged</source>
        <translation>Leur écran est débranché</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Image figée</translation>
    </message>
    <message>
        <source>Not following you: press 0</source>
        <translation>Ne vous suit plus&#xa0;: tapez 0</translation>
    </message>
    <message>
        <source>The players would see</source>
        <translation>Les joueurs verraient</translation>
    </message>
    <message>
        <source>Replay · %1</source>
        <translation>Relecture · %1</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1 (le vôtre)</translation>
    </message>
    <message>
        <source>Unplugged: %1</source>
        <translation>Débranché&#xa0;: %1</translation>
    </message>
    <message>
        <source>The alignment page needs upright A5 paper or larger, with margins of 10 mm or so.</source>
        <translation>La page d’alignement demande un papier A5 ou plus grand, en portrait, avec des marges d’environ 10 mm.</translation>
    </message>
    <message>
        <source>Read the other side.</source>
        <translation>Lisez l’autre face.</translation>
    </message>
    <message>
        <source>1. Hold this side towards you, against a light.

2. On each scale, find where a tick meets one of the same length from the other side in a straight line. The small ticks are quarters.

3. Type those two numbers in the Print dialog. They are kept for this printer.

Print this page again to check: the middle ticks should now meet.</source>
        <translation>1. Tenez cette face vers vous, devant une lumière.

2. Sur chaque graduation, cherchez où un trait s’aligne avec un trait de même longueur de l’autre face. Les petits traits sont des quarts.

3. Saisissez ces deux nombres dans la fenêtre Imprimer. Ils sont conservés pour cette imprimante.

Réimprimez cette page pour vérifier&#xa0;: les traits du milieu doivent maintenant coïncider.</translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s).</source>
        <translation>
            <numerusform>%n pion.</numerusform>
            <numerusform>%n pions.</numerusform>
        </translation>
    </message>
    <message>
        <source>short</source>
        <translation>courte</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>long</source>
        <translation>longue</translation>
    </message>
    <message>
        <source>With no template and no ruler there is nothing to print.</source>
        <translation>Sans gabarit ni réglette, il n’y a rien à imprimer.</translation>
    </message>
    <message>
        <source>One that is too large for the page is in parts: glue each over the last, up to the dotted line.</source>
        <translation>Ce qui est trop grand pour la page est en plusieurs parties&#xa0;: collez chacune sur la précédente, jusqu’aux pointillés.</translation>
    </message>
    <message>
        <source>DM’s copy</source>
        <translation>exemplaire du MD</translation>
    </message>
    <message>
        <source>players’ copy</source>
        <translation>exemplaire des joueurs</translation>
    </message>
    <message>
        <source>Sheet %1 of %2</source>
        <translation>Feuille %1 sur %2</translation>
    </message>
    <message>
        <source>Back · %1</source>
        <translation>Verso · %1</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of %1.</source>
        <translation>
            <numerusform>%n feuille %1.</numerusform>
            <numerusform>%n feuilles %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lay the sheets out as shown. Trim the top and left of each to the edge of its map, and glue it over its neighbours, up to their dotted lines.</source>
        <translation>Disposez les feuilles comme indiqué. Coupez le haut et la gauche de chacune au bord de la carte, et collez-la sur ses voisines, jusqu’à leurs pointillés.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Plan d’assemblage</translation>
    </message>
    <message>
        <source>%1 to the right</source>
        <translation>%1 à droite</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>%1 en dessous</translation>
    </message>
    <message>
        <source>1″ on this page = %1</source>
        <translation>1″ sur cette page = %1</translation>
    </message>
    <message>
        <source>At true size, %1 across and %2 down.</source>
        <translation>En taille réelle, %1 en largeur et %2 en hauteur.</translation>
    </message>
    <message>
        <source>%1 is left from another print, and would pass for a page of this one. Delete those pages, or choose another name.</source>
        <translation>%1 reste d’une autre impression, et passerait pour une page de celle-ci. Supprimez ces pages, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>something that cannot be replaced has that name.</source>
        <translation>un élément impossible à remplacer porte ce nom.</translation>
    </message>
    <message>
        <source>The printer did not take the job.</source>
        <translation>L’imprimante n’a pas accepté la tâche.</translation>
    </message>
    <message>
        <source>%1 should end in .pdf, .html, .svg or .png.</source>
        <translation>%1 doit se terminer par .pdf, .html, .svg ou .png.</translation>
    </message>
    <message>
        <source>%1 should end in .pdf, .svg or .png.</source>
        <translation>%1 doit se terminer par .pdf, .svg ou .png.</translation>
    </message>
    <message>
        <source>At 100%, this bar is true.</source>
        <translation>À 100&#xa0;%, cette barre est exacte.</translation>
    </message>
    <message>
        <source>in</source>
        <translation>po</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>See through</source>
        <translation>Transparence</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>The DM, with secrets</source>
        <translation>Le MD, avec les secrets</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Un fichier</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Imprimante</translation>
    </message>
    <message>
        <source>Save as PDF or HTML…</source>
        <translation>Enregistrer en PDF ou HTML…</translation>
    </message>
    <message>
        <source>Save as PDF, SVG or PNG…</source>
        <translation>Enregistrer en PDF, SVG ou PNG…</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>Laying out</source>
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Impression</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>The fronts have been sent. %1</source>
        <translation>Les rectos ont été envoyés. %1</translation>
    </message>
    <message>
        <source>Print the Backs</source>
        <translation>Imprimer les versos</translation>
    </message>
    <message>
        <source>(DM)</source>
        <translation>(MD)</translation>
    </message>
    <message>
        <source>(players)</source>
        <translation>(joueurs)</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;One web page (*.html)</source>
        <translation>PDF (*.pdf);;Une page web (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;SVG, a file for each page (*.svg);;PNG, a file for each page (*.png)</source>
        <translation>PDF (*.pdf);;SVG, un fichier par page (*.svg);;PNG, un fichier par page (*.png)</translation>
    </message>
    <message>
        <source>Save the Pages</source>
        <translation>Enregistrer les pages</translation>
    </message>
    <message>
        <source>Files such as %1 exist already.</source>
        <translation>Des fichiers comme %1 existent déjà.</translation>
    </message>
    <message>
        <source>Replace Them</source>
        <translation>Les remplacer</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n file(s): %1</source>
        <translation>
            <numerusform>%n fichier enregistré&#xa0;: %1</numerusform>
            <numerusform>%n fichiers enregistrés&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer will not turn the sheets, so the fronts are printed first, and then the backs.</source>
        <translation>L’imprimante ne retourne pas les feuilles&#xa0;: les rectos sont imprimés d’abord, puis les versos.</translation>
    </message>
    <message>
        <source>The printer flips on the other edge, so the backs are laid out for that.</source>
        <translation>L’imprimante retourne sur l’autre bord&#xa0;: les versos sont disposés en conséquence.</translation>
    </message>
    <message>
        <source>The printer has %1 in landscape, so the pages are laid out for that.</source>
        <translation>L’imprimante est en %1 paysage&#xa0;: les pages sont disposées en conséquence.</translation>
    </message>
    <message>
        <source>The printer has %1, so the pages are laid out for that.</source>
        <translation>L’imprimante est en %1&#xa0;: les pages sont disposées en conséquence.</translation>
    </message>
    <message>
        <source>Hidden.</source>
        <translation>Caché.</translation>
    </message>
    <message>
        <source>The record of %1 is too large for the page.</source>
        <translation>La fiche «&#xa0;%1&#xa0;» est trop grande pour la page.</translation>
    </message>
    <message>
        <source>Figures on the table as each round ended</source>
        <translation>Figurines sur la table à la fin de chaque round</translation>
    </message>
    <message>
        <source>Figures that could be counted as each round ended</source>
        <translation>Figurines dénombrables à la fin de chaque round</translation>
    </message>
    <message>
        <source>The table as it ended</source>
        <translation>La table à la fin</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>The front, held to the light</source>
        <translation>Le recto, par transparence</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>of paper</comment>
        <translation>Recto</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>of paper</comment>
        <translation>Verso</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>The rules do not fit on one page of that size.</source>
        <translation>Les règles ne tiennent pas sur une page de ce format.</translation>
    </message>
    <message>
        <source>With no tables and no rules there is nothing to print.</source>
        <translation>Sans tables ni règles, il n’y a rien à imprimer.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>Importer comme</translation>
    </message>
    <message>
        <source>Counters for this battle</source>
        <translation>Pions pour cette bataille</translation>
    </message>
    <message>
        <source>Creatures for my bestiary</source>
        <translation>Créatures pour mon bestiaire</translation>
    </message>
    <message>
        <source>The first row is headings</source>
        <translation>En-têtes en première ligne</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Faults and notices</source>
        <translation>Erreurs et remarques</translation>
    </message>
    <message>
        <source>Say what each column is in the first row. Double-click a cell to correct it.</source>
        <translation>Indiquez dans la première ligne ce qu’est chaque colonne. Double-cliquez sur une cellule pour la corriger.</translation>
    </message>
    <message>
        <source>Reading… %1%</source>
        <translation>Lecture… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Side: %1</source>
        <translation>Camp&#xa0;: %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Every cell is understood.</source>
        <translation>Toutes les cellules sont comprises.</translation>
    </message>
    <message numerus="yes">
        <source>Import %n Row(s)</source>
        <translation>
            <numerusform>Importer %n ligne</numerusform>
            <numerusform>Importer %n lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Row(s), Leaving Out %1</source>
        <translation>
            <numerusform>Importer %n ligne, en ignorer %1</numerusform>
            <numerusform>Importer %n lignes, en ignorer %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Roster</source>
        <translation>Importer une liste d’armée</translation>
    </message>
    <message>
        <source>Import Bestiary</source>
        <translation>Importer un bestiaire</translation>
    </message>
    <message>
        <source>Spreadsheet text (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Texte de tableur (*.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>No row has two cells or more.</source>
        <translation>Aucune ligne n’a au moins deux cellules.</translation>
    </message>
    <message>
        <source>Cannot Import</source>
        <translation>Importation impossible</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Not understood</source>
        <translation>Non comprise</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>%1: %2 HD, AC %3, %4″, %5</source>
        <translation>%1&#xa0;: %2 DV, CA %3, %4″, %5</translation>
    </message>
    <message>
        <source>Understood as</source>
        <translation>Interprétation</translation>
    </message>
    <message>
        <source>%1 · %2 too far</source>
        <translation>%1 · %2 de trop</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · reste %2</translation>
    </message>
    <message>
        <source>The way is barred (%1)</source>
        <translation>Passage barré (%1)</translation>
    </message>
    <message>
        <source>Space or right click: waypoint · Backspace: take one back · Q, E: turn · Shift: no snapping · Esc: cancel</source>
        <translation>Espace ou clic droit&#xa0;: point de passage · Retour arrière&#xa0;: en retirer un · Q, E&#xa0;: pivoter · Maj&#xa0;: sans aimant · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Shift: by single degrees · Esc: cancel</source>
        <translation>Maj&#xa0;: degré par degré · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Drop a weapon on the counter that is to carry it.</source>
        <translation>Déposez l’arme sur le pion qui doit la porter.</translation>
    </message>
    <message>
        <source>Dragging</source>
        <translation>Glisser pour</translation>
    </message>
    <message>
        <source>Reveals</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Couvrir</translation>
    </message>
    <message>
        <source>With a</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Freehand outline</source>
        <translation>Contour libre</translation>
    </message>
    <message>
        <source>There is no fog to lift. Click Cover All, or hold Shift to lay some.</source>
        <translation>Il n’y a pas de brouillard à lever. Cliquez sur «&#xa0;Tout couvrir&#xa0;», ou maintenez Maj pour en poser.</translation>
    </message>
    <message>
        <source>Drag to reveal · Shift: cover · Esc: cancel the stroke</source>
        <translation>Glisser pour révéler · Maj&#xa0;: couvrir · Échap&#xa0;: annuler le tracé</translation>
    </message>
    <message>
        <source>Drag to cover · Shift: reveal · Esc: cancel the stroke</source>
        <translation>Glisser pour couvrir · Maj&#xa0;: révéler · Échap&#xa0;: annuler le tracé</translation>
    </message>
    <message>
        <source>Not shown: that would point at fog or a hidden counter.</source>
        <translation>Non montré&#xa0;: cela désignerait le brouillard ou un pion caché.</translation>
    </message>
    <message>
        <source>Players’ view</source>
        <translation>Vue des joueurs</translation>
    </message>
    <message>
        <source>Drag to measure · Space or right click: corner · Shift: do not cling to counters</source>
        <translation>Glisser pour mesurer · Espace ou clic droit&#xa0;: angle · Maj&#xa0;: ne pas s’accrocher aux pions</translation>
    </message>
    <message>
        <source>Drag along something of known length · Esc: cancel</source>
        <translation>Glisser le long d’un élément de longueur connue · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Drag between two far corners of squares, or hex centres in line · Esc: cancel</source>
        <translation>Glisser entre deux coins de case éloignés, ou deux centres d’hex alignés · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>%1 Click “%2” to go ahead.</source>
        <translation>%1 Cliquez sur «&#xa0;%2&#xa0;» pour passer outre.</translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s)</source>
        <translation>
            <numerusform>%n pion</numerusform>
            <numerusform>%n pions</numerusform>
        </translation>
    </message>
    <message>
        <source>Costs %1: %2</source>
        <translation>Coût %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Click a counter to pick it, or drag it out of the stack</source>
        <translation>Cliquer sur un pion pour le choisir, ou le glisser hors de la pile</translation>
    </message>
    <message>
        <source>Click a lit place to move there · Enter: stay · N: the next unit</source>
        <translation>Cliquer sur un hex éclairé pour y aller · Entrée&#xa0;: rester · N&#xa0;: unité suivante</translation>
    </message>
    <message>
        <source>Double-click: open or shut the gate</source>
        <translation>Double-clic&#xa0;: ouvrir ou fermer la porte</translation>
    </message>
    <message>
        <source>Click or drag a counter · Drag on the ground to select several · Right-drag: pan · Wheel: zoom</source>
        <translation>Cliquer ou glisser un pion · Glisser sur le sol&#xa0;: sélection multiple · Glisser du bouton droit&#xa0;: défiler · Molette&#xa0;: zoom</translation>
    </message>
    <message>
        <source>Drag: move · Q, E: turn · Arrows: nudge · Shift-click: add a friend or pick the target · Double-click: fan out a stack · Enter: roll</source>
        <translation>Glisser&#xa0;: déplacer · Q, E&#xa0;: pivoter · Flèches&#xa0;: ajuster · Maj+clic&#xa0;: ajouter un allié ou cibler · Double-clic&#xa0;: étaler une pile · Entrée&#xa0;: lancer</translation>
    </message>
    <message>
        <source>Click each corner of the wall · Double-click or Enter: finish · Esc: cancel</source>
        <translation>Cliquer sur chaque angle du mur · Double-clic ou Entrée&#xa0;: terminer · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Click to set the template down · Q, E: turn · Double-click: apply at once · Esc: cancel</source>
        <translation>Cliquer pour poser le gabarit · Q, E&#xa0;: pivoter · Double-clic&#xa0;: appliquer aussitôt · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Drag: move · Q, E: turn · Delete: end it · Esc: leave it</source>
        <translation>Glisser&#xa0;: déplacer · Q, E&#xa0;: pivoter · Suppr&#xa0;: y mettre fin · Échap&#xa0;: le laisser</translation>
    </message>
    <message>
        <source>Drag: move · Q, E: turn · Enter: apply · Esc: cancel</source>
        <translation>Glisser&#xa0;: déplacer · Q, E&#xa0;: pivoter · Entrée&#xa0;: appliquer · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Click terrain to pick it · Drag it, or one of its points · Q, E: turn · Delete: remove</source>
        <translation>Cliquer sur un terrain pour le choisir · Le glisser, ou un de ses points · Q, E&#xa0;: pivoter · Suppr&#xa0;: retirer</translation>
    </message>
    <message>
        <source>Click to place it, or drag to turn it as you do · Esc: pick and change terrain</source>
        <translation>Cliquer pour le placer, ou glisser pour l’orienter · Échap&#xa0;: choisir et modifier le terrain</translation>
    </message>
    <message>
        <source>Drag along the part of a wall that it replaces · Esc: pick and change terrain</source>
        <translation>Glisser le long de la portion de mur à remplacer · Échap&#xa0;: choisir et modifier le terrain</translation>
    </message>
    <message>
        <source>Drag a straight line · Space or right click: corner · Esc: pick and change terrain</source>
        <translation>Tracer une ligne droite · Espace ou clic droit&#xa0;: angle · Échap&#xa0;: choisir et modifier le terrain</translation>
    </message>
    <message>
        <source>Drag round its edge · Esc: pick and change terrain</source>
        <translation>Tracer son contour · Échap&#xa0;: choisir et modifier le terrain</translation>
    </message>
    <message>
        <source>Drag along it · Esc: pick and change terrain</source>
        <translation>Tracer son parcours · Échap&#xa0;: choisir et modifier le terrain</translation>
    </message>
    <message>
        <source>The Relief of Thornhaven</source>
        <translation>Au secours de Thornhaven</translation>
    </message>
    <message>
        <source>The Horde</source>
        <translation>La Horde</translation>
    </message>
    <message>
        <source>Thornhaven</source>
        <translation>Thornhaven</translation>
    </message>
    <message>
        <source>Orcs</source>
        <translation>Orques</translation>
    </message>
    <message>
        <source>Humanoids</source>
        <translation>Humanoïdes</translation>
    </message>
    <message>
        <source>They are -1 to hit in full daylight.</source>
        <translation>Ils ont -1 pour toucher en plein jour.</translation>
    </message>
    <message>
        <source>Scimitar</source>
        <translation>Cimeterre</translation>
    </message>
    <message>
        <source>Hobgoblins</source>
        <translation>Hobgobelins</translation>
    </message>
    <message>
        <source>Morning star</source>
        <translation>Morgenstern</translation>
    </message>
    <message>
        <source>Orc archers</source>
        <translation>Archers orques</translation>
    </message>
    <message>
        <source>Hand axe</source>
        <translation>Hachette</translation>
    </message>
    <message>
        <source>Wolf riders</source>
        <translation>Monteurs de loups</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>Morsure</translation>
    </message>
    <message>
        <source>Ogres</source>
        <translation>Ogres</translation>
    </message>
    <message>
        <source>Giants</source>
        <translation>Géants</translation>
    </message>
    <message>
        <source>Great club</source>
        <translation>Massue</translation>
    </message>
    <message>
        <source>Hill giants</source>
        <translation>Géants des collines</translation>
    </message>
    <message>
        <source>Hurled rock</source>
        <translation>Pierre lancée</translation>
    </message>
    <message>
        <source>Lord</source>
        <translation>Seigneur</translation>
    </message>
    <message>
        <source>Long sword</source>
        <translation>Épée longue</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fantassins</translation>
    </message>
    <message>
        <source>Longbowmen</source>
        <translation>Archers à arc long</translation>
    </message>
    <message>
        <source>Missile troops</source>
        <translation>Tireurs</translation>
    </message>
    <message>
        <source>Short sword</source>
        <translation>Épée courte</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Chevaliers</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cavaliers</translation>
    </message>
    <message>
        <source>Heavy lance</source>
        <translation>Lance lourde</translation>
    </message>
    <message>
        <source>Hooves</source>
        <translation>Sabots</translation>
    </message>
    <message>
        <source>The Ford at Elmwater</source>
        <translation>Le gué d’Elmwater</translation>
    </message>
    <message>
        <source>The Free Towns</source>
        <translation>Les Villes franches</translation>
    </message>
    <message>
        <source>The Red Hand</source>
        <translation>La Main rouge</translation>
    </message>
    <message>
        <source>Pikemen</source>
        <translation>Piquiers</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Pique</translation>
    </message>
    <message>
        <source>Medium foot</source>
        <translation>Fantassins moyens</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitaine</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Archers</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dague</translation>
    </message>
    <message>
        <source>Heavy foot</source>
        <translation>Fantassins lourds</translation>
    </message>
    <message>
        <source>Medium horse</source>
        <translation>Cavalerie moyenne</translation>
    </message>
    <message>
        <source>Medium lance</source>
        <translation>Lance moyenne</translation>
    </message>
    <message>
        <source>The Defence of the March</source>
        <translation>La défense de la Marche</translation>
    </message>
    <message>
        <source>The March</source>
        <translation>La Marche</translation>
    </message>
    <message>
        <source>Berserk</source>
        <translation>Rage berserk</translation>
    </message>
    <message>
        <source>Spears</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <translation>Lanciers à pied</translation>
    </message>
    <message>
        <source>Spears 2</source>
        <translation>Lances 2</translation>
    </message>
    <message>
        <source>Spears 3</source>
        <translation>Lances 3</translation>
    </message>
    <message>
        <source>Longbows</source>
        <translation>Arcs longs</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Levée</translation>
    </message>
    <message>
        <source>Clerics</source>
        <translation>Clercs</translation>
    </message>
    <message>
        <source>Priestess</source>
        <translation>Prêtresse</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Masse d’armes</translation>
    </message>
    <message>
        <source>Bless</source>
        <translation>Bénédiction</translation>
    </message>
    <message>
        <source>Hold person</source>
        <translation>Immobilisation de personne</translation>
    </message>
    <message>
        <source>Prayer</source>
        <translation>Prière</translation>
    </message>
    <message>
        <source>Protection from evil</source>
        <translation>Protection contre le mal</translation>
    </message>
    <message>
        <source>Flame strike</source>
        <translation>Colonne de feu</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Magicien</translation>
    </message>
    <message>
        <source>Quarterstaff</source>
        <translation>Bâton</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Fléchette</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Boule de feu</translation>
    </message>
    <message>
        <source>Lightning bolt</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Sommeil</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Toile d’araignée</translation>
    </message>
    <message>
        <source>Paladin</source>
        <translation>Paladin</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>Rôdeur</translation>
    </message>
    <message>
        <source>Curate</source>
        <translation>Vicaire</translation>
    </message>
    <message>
        <source>Druid</source>
        <translation>Druide</translation>
    </message>
    <message>
        <source>Entangle</source>
        <translation>Enchevêtrement</translation>
    </message>
    <message>
        <source>Call lightning</source>
        <translation>Appel de la foudre</translation>
    </message>
    <message>
        <source>Claw</source>
        <translation>Griffe</translation>
    </message>
    <message>
        <source>Damage from fire or acid does not regenerate.</source>
        <translation>Les dégâts de feu ou d’acide ne se régénèrent pas.</translation>
    </message>
    <message>
        <source>Goblins</source>
        <translation>Gobelins</translation>
    </message>
    <message>
        <source>Goblins 2</source>
        <translation>Gobelins 2</translation>
    </message>
    <message>
        <source>Goblins 3</source>
        <translation>Gobelins 3</translation>
    </message>
    <message>
        <source>Orcs 2</source>
        <translation>Orques 2</translation>
    </message>
    <message>
        <source>Giant chief</source>
        <translation>Chef géant</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>Loups</translation>
    </message>
    <message>
        <source>Lying in wait for the longbows.</source>
        <translation>En embuscade contre les arcs longs.</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Bêtes</translation>
    </message>
    <message>
        <source>Gallows Hill</source>
        <translation>Mont du Gibet</translation>
    </message>
    <message>
        <source>The Bridge at Saint Odile</source>
        <translation>Le pont de Sainte-Odile</translation>
    </message>
    <message>
        <source>The Republic</source>
        <translation>La République</translation>
    </message>
    <message>
        <source>The Margrave</source>
        <translation>Le Margrave</translation>
    </message>
    <message>
        <source>1st Line</source>
        <translation>1er de ligne</translation>
    </message>
    <message>
        <source>Line infantry</source>
        <translation>Infanterie de ligne</translation>
    </message>
    <message>
        <source>Bayonet</source>
        <translation>Baïonnette</translation>
    </message>
    <message>
        <source>2nd Line</source>
        <translation>2e de ligne</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <translation>Grenadiers</translation>
    </message>
    <message>
        <source>Chasseurs</source>
        <translation>Chasseurs</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Infanterie légère</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Field guns</source>
        <translation>Canons de campagne</translation>
    </message>
    <message>
        <source>Hussars</source>
        <translation>Hussards</translation>
    </message>
    <message>
        <source>Sabre</source>
        <translation>Sabre</translation>
    </message>
    <message>
        <source>Volunteers</source>
        <translation>Volontaires</translation>
    </message>
    <message>
        <source>Fusiliers</source>
        <translation>Fusiliers</translation>
    </message>
    <message>
        <source>Musketeers</source>
        <translation>Mousquetaires</translation>
    </message>
    <message>
        <source>Jaegers</source>
        <translation>Jägers</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <translation>Carabiniers</translation>
    </message>
    <message>
        <source>Landwehr</source>
        <translation>Landwehr</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Cuirassiers</source>
        <translation>Cuirassiers</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragons à cheval</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Avant-garde</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Margrave</source>
        <translation>Margrave</translation>
    </message>
    <message>
        <source>Peasants</source>
        <translation>Paysans</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Gourdin</translation>
    </message>
    <message>
        <source>Light foot</source>
        <translation>Fantassins légers</translation>
    </message>
    <message>
        <source>Halberdiers</source>
        <translation>Hallebardiers</translation>
    </message>
    <message>
        <source>Halberd</source>
        <translation>Hallebarde</translation>
    </message>
    <message>
        <source>Axemen</source>
        <translation>Porte-haches</translation>
    </message>
    <message>
        <source>Battle axe</source>
        <translation>Hache d’armes</translation>
    </message>
    <message>
        <source>Thrown axe</source>
        <translation>Hache de jet</translation>
    </message>
    <message>
        <source>Greatswords</source>
        <translation>Joueurs d’épée</translation>
    </message>
    <message>
        <source>Two-handed sword</source>
        <translation>Épée à deux mains</translation>
    </message>
    <message>
        <source>Foot knights</source>
        <translation>Chevaliers à pied</translation>
    </message>
    <message>
        <source>Crossbowmen</source>
        <translation>Arbalétriers</translation>
    </message>
    <message>
        <source>Arbalesters</source>
        <translation>Arbalétriers lourds</translation>
    </message>
    <message>
        <source>Slingers</source>
        <translation>Frondeurs</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Tirailleurs</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation>Javelot</translation>
    </message>
    <message>
        <source>Light horse</source>
        <translation>Cavalerie légère</translation>
    </message>
    <message>
        <source>Light lance</source>
        <translation>Lance légère</translation>
    </message>
    <message>
        <source>Heavy horse</source>
        <translation>Cavalerie lourde</translation>
    </message>
    <message>
        <source>Horse archers</source>
        <translation>Archers montés</translation>
    </message>
    <message>
        <source>Composite bow</source>
        <translation>Arc composite</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Chars</translation>
    </message>
    <message>
        <source>Keep them out of woods, marsh and rough ground.</source>
        <translation>Évitez-leur les bois, les marais et le terrain accidenté.</translation>
    </message>
    <message>
        <source>War elephants</source>
        <translation>Éléphants de guerre</translation>
    </message>
    <message>
        <source>Tusks</source>
        <translation>Défenses</translation>
    </message>
    <message>
        <source>Trample</source>
        <translation>Piétinement</translation>
    </message>
    <message>
        <source>Fire panics them, and they trample friend and foe as they flee.</source>
        <translation>Le feu les affole, et ils piétinent alliés et ennemis dans leur fuite.</translation>
    </message>
    <message>
        <source>Ballista</source>
        <translation>Baliste</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Siège</translation>
    </message>
    <message>
        <source>Ballista bolt</source>
        <translation>Trait de baliste</translation>
    </message>
    <message>
        <source>One engine and its crew, which cannot move and shoot in the same round.</source>
        <translation>Un engin et ses servants, qui ne peuvent pas bouger et tirer dans le même round.</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Catapulte</translation>
    </message>
    <message>
        <source>Catapult stone</source>
        <translation>Boulet de catapulte</translation>
    </message>
    <message>
        <source>One engine and its crew, which cannot shoot at anything nearer than 18 inches.</source>
        <translation>Un engin et ses servants, qui ne peuvent pas tirer à moins de 18 pouces.</translation>
    </message>
    <message>
        <source>Trebuchet</source>
        <translation>Trébuchet</translation>
    </message>
    <message>
        <source>Trebuchet stone</source>
        <translation>Boulet de trébuchet</translation>
    </message>
    <message>
        <source>One fixed engine and its crew, which cannot shoot at anything nearer than 24 inches.</source>
        <translation>Un engin fixe et ses servants, qui ne peuvent pas tirer à moins de 24 pouces.</translation>
    </message>
    <message>
        <source>Battering ram</source>
        <translation>Bélier de siège</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Bélier</translation>
    </message>
    <message>
        <source>One roofed ram and its crew; the DM decides when a gate gives way.</source>
        <translation>Un bélier couvert et ses servants&#xa0;; le MD décide quand une porte cède.</translation>
    </message>
    <message>
        <source>High priestess</source>
        <translation>Grande prêtresse</translation>
    </message>
    <message>
        <source>Thieves</source>
        <translation>Voleurs</translation>
    </message>
    <message>
        <source>Double their damage when they strike from behind by surprise.</source>
        <translation>Doublez leurs dégâts quand ils frappent dans le dos par surprise.</translation>
    </message>
    <message>
        <source>Adventurers</source>
        <translation>Aventuriers</translation>
    </message>
    <message>
        <source>Dwarves</source>
        <translation>Nains</translation>
    </message>
    <message>
        <source>Dwarves and elves</source>
        <translation>Nains et elfes</translation>
    </message>
    <message>
        <source>Allow them +1 to hit orcs and goblins, and ogres, trolls and giants -4 to hit them.</source>
        <translation>Accordez-leur +1 pour toucher orques et gobelins&#xa0;; ogres, trolls et géants ont -4 pour les toucher.</translation>
    </message>
    <message>
        <source>Dwarf crossbows</source>
        <translation>Arbalétriers nains</translation>
    </message>
    <message>
        <source>War hammer</source>
        <translation>Marteau de guerre</translation>
    </message>
    <message>
        <source>Dwarf guards</source>
        <translation>Gardes nains</translation>
    </message>
    <message>
        <source>Military pick</source>
        <translation>Pic de guerre</translation>
    </message>
    <message>
        <source>Elves</source>
        <translation>Elfes</translation>
    </message>
    <message>
        <source>Elven skill</source>
        <translation>Adresse elfique</translation>
    </message>
    <message>
        <source>Sleep and charm fail against nine in ten of them.</source>
        <translation>Sommeil et charme échouent contre neuf sur dix d’entre eux.</translation>
    </message>
    <message>
        <source>Elf archers</source>
        <translation>Archers elfes</translation>
    </message>
    <message>
        <source>Halflings</source>
        <translation>Halfelins</translation>
    </message>
    <message>
        <source>Allow them +3 to hit with missiles.</source>
        <translation>Accordez-leur +3 pour toucher au tir.</translation>
    </message>
    <message>
        <source>Centaurs</source>
        <translation>Centaures</translation>
    </message>
    <message>
        <source>Hoof</source>
        <translation>Sabot</translation>
    </message>
    <message>
        <source>Kobolds</source>
        <translation>Kobolds</translation>
    </message>
    <message>
        <source>Short spear</source>
        <translation>Lance courte</translation>
    </message>
    <message>
        <source>Gnolls</source>
        <translation>Gnolls</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Vouge</translation>
    </message>
    <message>
        <source>Lizard men</source>
        <translation>Hommes-lézards</translation>
    </message>
    <message>
        <source>They swim at 12 inches.</source>
        <translation>Ils nagent à 12 pouces.</translation>
    </message>
    <message>
        <source>Bugbears</source>
        <translation>Gobelours</translation>
    </message>
    <message>
        <source>Stone giants</source>
        <translation>Géants des pierres</translation>
    </message>
    <message>
        <source>Hurled boulder</source>
        <translation>Rocher lancé</translation>
    </message>
    <message>
        <source>Frost giants</source>
        <translation>Géants du givre</translation>
    </message>
    <message>
        <source>Great axe</source>
        <translation>Grande hache</translation>
    </message>
    <message>
        <source>Cold does them no harm.</source>
        <translation>Ils sont insensibles au froid.</translation>
    </message>
    <message>
        <source>Fire giants</source>
        <translation>Géants du feu</translation>
    </message>
    <message>
        <source>Great sword</source>
        <translation>Grande épée</translation>
    </message>
    <message>
        <source>Fire does them no harm.</source>
        <translation>Ils sont insensibles au feu.</translation>
    </message>
    <message>
        <source>Skeletons</source>
        <translation>Squelettes</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>Morts-vivants</translation>
    </message>
    <message>
        <source>Rusty blade</source>
        <translation>Lame rouillée</translation>
    </message>
    <message>
        <source>Edged weapons do half damage; sleep, hold, fear and cold do nothing.</source>
        <translation>Les armes tranchantes font demi-dégâts&#xa0;; sommeil, immobilisation, terreur et froid sont sans effet.</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombies</translation>
    </message>
    <message>
        <source>Fist</source>
        <translation>Poing</translation>
    </message>
    <message>
        <source>They always strike last; sleep, hold, fear and cold do nothing.</source>
        <translation>Ils frappent toujours en dernier&#xa0;; sommeil, immobilisation, terreur et froid sont sans effet.</translation>
    </message>
    <message>
        <source>Ghouls</source>
        <translation>Goules</translation>
    </message>
    <message>
        <source>A hit paralyses anyone but an elf who fails a save.</source>
        <translation>Une touche paralyse quiconque rate sa sauvegarde, sauf un elfe.</translation>
    </message>
    <message>
        <source>Wights</source>
        <translation>Nécrophages</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Each hit drains a level, and only silver or magic harms them.</source>
        <translation>Chaque touche absorbe un niveau, et seuls l’argent et la magie les blessent.</translation>
    </message>
    <message>
        <source>Wraiths</source>
        <translation>Âmes-en-peine</translation>
    </message>
    <message>
        <source>They fly, each hit drains a level, and only silver or magic harms them.</source>
        <translation>Elles volent, chaque touche absorbe un niveau, et seuls l’argent et la magie les blessent.</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampire</translation>
    </message>
    <message>
        <source>Blow</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Each hit drains two levels, and only magic harms it.</source>
        <translation>Chaque touche absorbe deux niveaux, et seule la magie le blesse.</translation>
    </message>
    <message>
        <source>War dogs</source>
        <translation>Chiens de guerre</translation>
    </message>
    <message>
        <source>Dire wolves</source>
        <translation>Loups sanguinaires</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Giant spiders</source>
        <translation>Araignées géantes</translation>
    </message>
    <message>
        <source>Anyone bitten must save against poison or die.</source>
        <translation>Quiconque est mordu doit réussir une sauvegarde contre le poison ou mourir.</translation>
    </message>
    <message>
        <source>Giant eagles</source>
        <translation>Aigles géants</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>Serre</translation>
    </message>
    <message>
        <source>Beak</source>
        <translation>Bec</translation>
    </message>
    <message>
        <source>They fly, and move only 3 inches on the ground.</source>
        <translation>Ils volent, et ne font que 3 pouces au sol.</translation>
    </message>
    <message>
        <source>Minotaurs</source>
        <translation>Minotaures</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstres</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Cornes</translation>
    </message>
    <message>
        <source>Griffons</source>
        <translation>Griffons</translation>
    </message>
    <message>
        <source>They fly, and move 12 inches on the ground.</source>
        <translation>Ils volent, et font 12 pouces au sol.</translation>
    </message>
    <message>
        <source>Manticore</source>
        <translation>Manticore</translation>
    </message>
    <message>
        <source>Tail spikes</source>
        <translation>Piquants de queue</translation>
    </message>
    <message>
        <source>It flies, and has spikes for four rounds of shooting.</source>
        <translation>Elle vole, et a des piquants pour quatre rounds de tir.</translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation>Chimère</translation>
    </message>
    <message>
        <source>Lion bite</source>
        <translation>Morsure de lion</translation>
    </message>
    <message>
        <source>Dragon bite</source>
        <translation>Morsure de dragon</translation>
    </message>
    <message>
        <source>Chimera breath</source>
        <translation>Souffle de chimère</translation>
    </message>
    <message>
        <source>It flies, and moves 9 inches on the ground.</source>
        <translation>Elle vole, et fait 9 pouces au sol.</translation>
    </message>
    <message>
        <source>Hydra</source>
        <translation>Hydre</translation>
    </message>
    <message>
        <source>It loses one head and its bite for each hit die of damage.</source>
        <translation>Elle perd une tête et sa morsure par dé de vie de dégâts.</translation>
    </message>
    <message>
        <source>Treants</source>
        <translation>Sylvaniens</translation>
    </message>
    <message>
        <source>Bough</source>
        <translation>Branche</translation>
    </message>
    <message>
        <source>Fire attacks are +4 to hit them, and they save against fire at -4.</source>
        <translation>Les attaques de feu ont +4 pour les toucher, et leur sauvegarde contre le feu est à -4.</translation>
    </message>
    <message>
        <source>Fire elemental</source>
        <translation>Élémentaire de feu</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>It cannot cross water, and only weapons of +2 or better harm it.</source>
        <translation>Il ne peut pas franchir l’eau, et seules les armes +2 ou mieux le blessent.</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>Dragon blanc</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Dragons</translation>
    </message>
    <message>
        <source>Frost breath</source>
        <translation>Souffle de givre</translation>
    </message>
    <message>
        <source>It flies; its breath is an ancient dragon&apos;s, so lower the damage for a younger one.</source>
        <translation>Il vole&#xa0;; son souffle est celui d’un dragon ancien&#xa0;: réduisez les dégâts pour un plus jeune.</translation>
    </message>
    <message>
        <source>Black dragon</source>
        <translation>Dragon noir</translation>
    </message>
    <message>
        <source>Acid breath</source>
        <translation>Souffle d’acide</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>Dragon vert</translation>
    </message>
    <message>
        <source>Poison breath</source>
        <translation>Souffle de poison</translation>
    </message>
    <message>
        <source>Blue dragon</source>
        <translation>Dragon bleu</translation>
    </message>
    <message>
        <source>Lightning breath</source>
        <translation>Souffle de foudre</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <translation>Dragon rouge</translation>
    </message>
    <message>
        <source>Fire breath</source>
        <translation>Souffle de feu</translation>
    </message>
    <message>
        <source>Wyverns</source>
        <translation>Wivernes</translation>
    </message>
    <message>
        <source>Sting</source>
        <translation>Dard</translation>
    </message>
    <message>
        <source>They fly, and anyone stung must save against poison or die.</source>
        <translation>Elles volent, et quiconque est piqué doit réussir une sauvegarde contre le poison ou mourir.</translation>
    </message>
    <message>
        <source>Hell hounds</source>
        <translation>Molosses infernaux</translation>
    </message>
    <message>
        <source>Fiends</source>
        <translation>Fiélons</translation>
    </message>
    <message>
        <source>Each can also scorch one foe in reach for 5 hp a round, save for half.</source>
        <translation>Chacun peut aussi brûler un ennemi proche pour 5 pv par round, moitié si sauvegarde.</translation>
    </message>
    <message>
        <source>Barbed devils</source>
        <translation>Diables barbelés</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Fire does them no harm, and anyone they hit must save or flee.</source>
        <translation>Ils sont insensibles au feu, et quiconque est touché doit réussir une sauvegarde ou fuir.</translation>
    </message>
    <message>
        <source>Pit fiends</source>
        <translation>Diantrefosses</translation>
    </message>
    <message>
        <source>Jagged club</source>
        <translation>Massue dentelée</translation>
    </message>
    <message>
        <source>Hooked blade</source>
        <translation>Lame crochue</translation>
    </message>
    <message>
        <source>Wall of fire</source>
        <translation>Mur de feu</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Terreur</translation>
    </message>
    <message>
        <source>They fly, and only weapons of +2 or better harm them.</source>
        <translation>Ils volent, et seules les armes +2 ou mieux les blessent.</translation>
    </message>
    <message>
        <source>Lancers</source>
        <translation>Lanciers</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandit</translation>
    </message>
    <message>
        <source>Original edition</source>
        <translation>Édition originale</translation>
    </message>
    <message>
        <source>Berserker (0e)</source>
        <translation>Berserker (0e)</translation>
    </message>
    <message>
        <source>Brigand</source>
        <translation>Brigand</translation>
    </message>
    <message>
        <source>Buccaneer</source>
        <translation>Boucanier</translation>
    </message>
    <message>
        <source>Caveman</source>
        <translation>Homme des cavernes</translation>
    </message>
    <message>
        <source>Dervish</source>
        <translation>Derviche</translation>
    </message>
    <message>
        <source>Merman</source>
        <translation>Homme-poisson</translation>
    </message>
    <message>
        <source>Nomad</source>
        <translation>Nomade</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Vétéran</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héros (0e)</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Superhero</source>
        <translation>Super-héros</translation>
    </message>
    <message>
        <source>Kobold (0e)</source>
        <translation>Kobold (0e)</translation>
    </message>
    <message>
        <source>Goblin (0e)</source>
        <translation>Gobelin (0e)</translation>
    </message>
    <message>
        <source>Orc (0e)</source>
        <translation>Orque (0e)</translation>
    </message>
    <message>
        <source>Hobgoblin (0e)</source>
        <translation>Hobgobelin (0e)</translation>
    </message>
    <message>
        <source>Gnoll (0e)</source>
        <translation>Gnoll (0e)</translation>
    </message>
    <message>
        <source>Bugbear (0e)</source>
        <translation>Gobelours (0e)</translation>
    </message>
    <message>
        <source>Lizard man (0e)</source>
        <translation>Homme-lézard (0e)</translation>
    </message>
    <message>
        <source>Ogre (0e)</source>
        <translation>Ogre (0e)</translation>
    </message>
    <message>
        <source>Ogre mage</source>
        <translation>Ogre mage</translation>
    </message>
    <message>
        <source>Troll (0e)</source>
        <translation>Troll (0e)</translation>
    </message>
    <message>
        <source>Hill giant (0e)</source>
        <translation>Géant des collines (0e)</translation>
    </message>
    <message>
        <source>Stone giant (0e)</source>
        <translation>Géant des pierres (0e)</translation>
    </message>
    <message>
        <source>Frost giant (0e)</source>
        <translation>Géant du givre (0e)</translation>
    </message>
    <message>
        <source>Fire giant (0e)</source>
        <translation>Géant du feu (0e)</translation>
    </message>
    <message>
        <source>Cloud giant</source>
        <translation>Géant des nuages</translation>
    </message>
    <message>
        <source>Storm giant</source>
        <translation>Géant des tempêtes</translation>
    </message>
    <message>
        <source>Ettin</source>
        <translation>Ettin</translation>
    </message>
    <message>
        <source>Dwarf (0e)</source>
        <translation>Nain (0e)</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Gnome</translation>
    </message>
    <message>
        <source>Elf (0e)</source>
        <translation>Elfe (0e)</translation>
    </message>
    <message>
        <source>Halfling (0e)</source>
        <translation>Halfelin (0e)</translation>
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
        <translation>Centaure (0e)</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Licorne</translation>
    </message>
    <message>
        <source>Treant (0e)</source>
        <translation>Sylvanien (0e)</translation>
    </message>
    <message>
        <source>Skeleton (0e)</source>
        <translation>Squelette (0e)</translation>
    </message>
    <message>
        <source>Zombie (0e)</source>
        <translation>Zombie (0e)</translation>
    </message>
    <message>
        <source>Ghoul (0e)</source>
        <translation>Goule (0e)</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Ombre</translation>
    </message>
    <message>
        <source>Wight (0e)</source>
        <translation>Nécrophage (0e)</translation>
    </message>
    <message>
        <source>Wraith (0e)</source>
        <translation>Âme-en-peine (0e)</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Momie</translation>
    </message>
    <message>
        <source>Spectre</source>
        <translation>Spectre</translation>
    </message>
    <message>
        <source>Vampire (0e)</source>
        <translation>Vampire (0e)</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Liche</translation>
    </message>
    <message>
        <source>Wererat</source>
        <translation>Rat-garou</translation>
    </message>
    <message>
        <source>Werewolf</source>
        <translation>Loup-garou</translation>
    </message>
    <message>
        <source>Wereboar</source>
        <translation>Sanglier-garou</translation>
    </message>
    <message>
        <source>Weretiger</source>
        <translation>Tigre-garou</translation>
    </message>
    <message>
        <source>Werebear</source>
        <translation>Ours-garou</translation>
    </message>
    <message>
        <source>Cockatrice</source>
        <translation>Cockatrice</translation>
    </message>
    <message>
        <source>Basilisk</source>
        <translation>Basilic</translation>
    </message>
    <message>
        <source>Medusa</source>
        <translation>Méduse</translation>
    </message>
    <message>
        <source>Gorgon</source>
        <translation>Gorgone</translation>
    </message>
    <message>
        <source>Manticore (0e)</source>
        <translation>Manticore (0e)</translation>
    </message>
    <message>
        <source>Chimera (0e)</source>
        <translation>Chimère (0e)</translation>
    </message>
    <message>
        <source>Wyvern (0e)</source>
        <translation>Wiverne (0e)</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Gargouille</translation>
    </message>
    <message>
        <source>Harpy</source>
        <translation>Harpie</translation>
    </message>
    <message>
        <source>Minotaur (0e)</source>
        <translation>Minotaure (0e)</translation>
    </message>
    <message>
        <source>Owlbear</source>
        <translation>Ours-hibou</translation>
    </message>
    <message>
        <source>Hell hound (0e)</source>
        <translation>Molosse infernal (0e)</translation>
    </message>
    <message>
        <source>Blink dog</source>
        <translation>Chien esquiveur</translation>
    </message>
    <message>
        <source>Phase spider</source>
        <translation>Araignée de phase</translation>
    </message>
    <message>
        <source>Doppelganger</source>
        <translation>Doppelganger</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamandre</translation>
    </message>
    <message>
        <source>Roper</source>
        <translation>Enlaceur</translation>
    </message>
    <message>
        <source>Rust monster</source>
        <translation>Monstre rouilleur</translation>
    </message>
    <message>
        <source>Stirge</source>
        <translation>Strige</translation>
    </message>
    <message>
        <source>Will-o’-wisp</source>
        <translation>Feu follet</translation>
    </message>
    <message>
        <source>Purple worm</source>
        <translation>Ver pourpre</translation>
    </message>
    <message>
        <source>Hydra, five heads</source>
        <translation>Hydre à cinq têtes</translation>
    </message>
    <message>
        <source>Hydra, eight heads</source>
        <translation>Hydre à huit têtes</translation>
    </message>
    <message>
        <source>Hydra, twelve heads</source>
        <translation>Hydre à douze têtes</translation>
    </message>
    <message>
        <source>White dragon (0e)</source>
        <translation>Dragon blanc (0e)</translation>
    </message>
    <message>
        <source>Black dragon (0e)</source>
        <translation>Dragon noir (0e)</translation>
    </message>
    <message>
        <source>Green dragon (0e)</source>
        <translation>Dragon vert (0e)</translation>
    </message>
    <message>
        <source>Blue dragon (0e)</source>
        <translation>Dragon bleu (0e)</translation>
    </message>
    <message>
        <source>Red dragon (0e)</source>
        <translation>Dragon rouge (0e)</translation>
    </message>
    <message>
        <source>Gold dragon</source>
        <translation>Dragon d’or</translation>
    </message>
    <message>
        <source>Pegasus</source>
        <translation>Pégase</translation>
    </message>
    <message>
        <source>Hippogriff</source>
        <translation>Hippogriffe</translation>
    </message>
    <message>
        <source>Griffon (0e)</source>
        <translation>Griffon (0e)</translation>
    </message>
    <message>
        <source>Roc</source>
        <translation>Rokh</translation>
    </message>
    <message>
        <source>Djinni</source>
        <translation>Djinn</translation>
    </message>
    <message>
        <source>Efreeti</source>
        <translation>Éfrit</translation>
    </message>
    <message>
        <source>Invisible stalker</source>
        <translation>Traqueur invisible</translation>
    </message>
    <message>
        <source>Earth elemental</source>
        <translation>Élémentaire de terre</translation>
    </message>
    <message>
        <source>Fire demon</source>
        <translation>Démon de feu</translation>
    </message>
    <message>
        <source>Flesh golem</source>
        <translation>Golem de chair</translation>
    </message>
    <message>
        <source>Grey ooze</source>
        <translation>Vase grise</translation>
    </message>
    <message>
        <source>Gelatinous cube</source>
        <translation>Cube gélatineux</translation>
    </message>
    <message>
        <source>Ochre jelly</source>
        <translation>Gelée ocre</translation>
    </message>
    <message>
        <source>Black pudding</source>
        <translation>Pouding noir</translation>
    </message>
    <message>
        <source>Giant rat</source>
        <translation>Rat géant</translation>
    </message>
    <message>
        <source>Giant centipede</source>
        <translation>Mille-pattes géant</translation>
    </message>
    <message>
        <source>Large spider</source>
        <translation>Grande araignée</translation>
    </message>
    <message>
        <source>Giant ant</source>
        <translation>Fourmi géante</translation>
    </message>
    <message>
        <source>Giant wasp</source>
        <translation>Guêpe géante</translation>
    </message>
    <message>
        <source>Giant scorpion</source>
        <translation>Scorpion géant</translation>
    </message>
    <message>
        <source>Giant tick</source>
        <translation>Tique géante</translation>
    </message>
    <message>
        <source>Giant toad</source>
        <translation>Crapaud géant</translation>
    </message>
    <message>
        <source>Giant lizard</source>
        <translation>Lézard géant</translation>
    </message>
    <message>
        <source>Giant snake</source>
        <translation>Serpent géant</translation>
    </message>
    <message>
        <source>Giant weasel</source>
        <translation>Belette géante</translation>
    </message>
    <message>
        <source>Giant slug</source>
        <translation>Limace géante</translation>
    </message>
    <message>
        <source>Wolf (0e)</source>
        <translation>Loup (0e)</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Sanglier</translation>
    </message>
    <message>
        <source>Ape</source>
        <translation>Grand singe</translation>
    </message>
    <message>
        <source>Warhorse</source>
        <translation>Destrier</translation>
    </message>
    <message>
        <source>Blessed</source>
        <translation>Béni</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Maudit</translation>
    </message>
    <message>
        <source>C</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Aided by prayer</source>
        <translation>Aidé par la prière</translation>
    </message>
    <message>
        <source>Pr</source>
        <translation>Pr</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protégé</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Hasted</source>
        <translation>Accéléré</translation>
    </message>
    <message>
        <source>Ha</source>
        <translation>Ac</translation>
    </message>
    <message>
        <source>Slowed</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Sl</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Aveuglé</translation>
    </message>
    <message>
        <source>Bl</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>Entangled</source>
        <translation>Enchevêtré</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Webbed</source>
        <translation>Pris dans la toile</translation>
    </message>
    <message>
        <source>W</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Immobilisé</translation>
    </message>
    <message>
        <source>H</source>
        <translation>Im</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Endormi</translation>
    </message>
    <message>
        <source>Zz</source>
        <translation>Zz</translation>
    </message>
    <message>
        <source>Nauseated</source>
        <translation>Nauséeux</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>En fuite</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Delayed fireball</source>
        <translation>Boule de feu à retardement</translation>
    </message>
    <message>
        <source>Cone of cold</source>
        <translation>Cône de froid</translation>
    </message>
    <message>
        <source>Ice storm</source>
        <translation>Tempête de glace</translation>
    </message>
    <message>
        <source>Cloudkill</source>
        <translation>Nuage mortel</translation>
    </message>
    <message>
        <source>Stinking cloud</source>
        <translation>Nuage puant</translation>
    </message>
    <message>
        <source>Insect plague</source>
        <translation>Fléau d’insectes</translation>
    </message>
    <message>
        <source>Ring of fire</source>
        <translation>Anneau de feu</translation>
    </message>
    <message>
        <source>Blade barrier</source>
        <translation>Barrière de lames</translation>
    </message>
    <message>
        <source>Wall of ice</source>
        <translation>Mur de glace</translation>
    </message>
    <message>
        <source>Wall of stone</source>
        <translation>Mur de pierre</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenteur</translation>
    </message>
    <message>
        <source>Haste</source>
        <translation>Hâte</translation>
    </message>
    <message>
        <source>Invisibility</source>
        <translation>Invisibilité</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Malédiction</translation>
    </message>
    <message>
        <source>Broad sword</source>
        <translation>Épée large</translation>
    </message>
    <message>
        <source>Bastard sword</source>
        <translation>Épée bâtarde</translation>
    </message>
    <message>
        <source>Flail</source>
        <translation>Fléau d’armes</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Trident</translation>
    </message>
    <message>
        <source>Glaive</source>
        <translation>Coutille</translation>
    </message>
    <message>
        <source>Thrown dagger</source>
        <translation>Dague de jet</translation>
    </message>
    <message>
        <source>Thrown spear</source>
        <translation>Lance de jet</translation>
    </message>
    <message>
        <source>axe</source>
        <translation>hache</translation>
    </message>
    <message>
        <source>ballista</source>
        <translation>baliste</translation>
    </message>
    <message>
        <source>banner</source>
        <translation>bannière</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>ours brun</translation>
    </message>
    <message>
        <source>beast</source>
        <translation>bête</translation>
    </message>
    <message>
        <source>bicorne</source>
        <translation>bicorne</translation>
    </message>
    <message>
        <source>bow</source>
        <translation>arc</translation>
    </message>
    <message>
        <source>bugle</source>
        <translation>clairon</translation>
    </message>
    <message>
        <source>cannon</source>
        <translation>canon</translation>
    </message>
    <message>
        <source>chariot</source>
        <translation>char</translation>
    </message>
    <message>
        <source>claws</source>
        <translation>griffes</translation>
    </message>
    <message>
        <source>cleric</source>
        <translation>clerc</translation>
    </message>
    <message>
        <source>crossbow</source>
        <translation>arbalète</translation>
    </message>
    <message>
        <source>dagger</source>
        <translation>dague</translation>
    </message>
    <message>
        <source>demon</source>
        <translation>démon</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>dragon</translation>
    </message>
    <message>
        <source>dwarf</source>
        <translation>nain</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>éléphant</translation>
    </message>
    <message>
        <source>elf</source>
        <translation>elfe</translation>
    </message>
    <message>
        <source>flame</source>
        <translation>flamme</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>fantassin</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantôme</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>géant</translation>
    </message>
    <message>
        <source>goblin</source>
        <translation>gobelin</translation>
    </message>
    <message>
        <source>grenade</source>
        <translation>grenade</translation>
    </message>
    <message>
        <source>halberd</source>
        <translation>hallebarde</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>casque</translation>
    </message>
    <message>
        <source>horse-archer</source>
        <translation>archer monté</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cheval</translation>
    </message>
    <message>
        <source>javelin</source>
        <translation>javelot</translation>
    </message>
    <message>
        <source>lance</source>
        <translation>lance de cavalerie</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>chef</translation>
    </message>
    <message>
        <source>mace</source>
        <translation>masse</translation>
    </message>
    <message>
        <source>musket</source>
        <translation>mousquet</translation>
    </message>
    <message>
        <source>orc</source>
        <translation>orque</translation>
    </message>
    <message>
        <source>party</source>
        <translation>groupe</translation>
    </message>
    <message>
        <source>peasant</source>
        <translation>paysan</translation>
    </message>
    <message>
        <source>pike</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>ram</source>
        <translation>bélier</translation>
    </message>
    <message>
        <source>sabre</source>
        <translation>sabre</translation>
    </message>
    <message>
        <source>serpent</source>
        <translation>serpent</translation>
    </message>
    <message>
        <source>shako</source>
        <translation>shako</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>bouclier</translation>
    </message>
    <message>
        <source>siege</source>
        <translation>siège</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>fronde</translation>
    </message>
    <message>
        <source>spear</source>
        <translation>lance</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>araignée</translation>
    </message>
    <message>
        <source>swords</source>
        <translation>épées</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>arbre</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>mort-vivant</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>ailes</translation>
    </message>
    <message>
        <source>wizard</source>
        <translation>magicien</translation>
    </message>
    <message>
        <source>%1: %2 left of a move of %3</source>
        <translation>%1&#xa0;: reste %2 sur un déplacement de %3</translation>
    </message>
    <message>
        <source>%1: a move of %2</source>
        <translation>%1&#xa0;: déplacement de %2</translation>
    </message>
    <message>
        <source>the ground adds %1</source>
        <translation>le terrain ajoute %1</translation>
    </message>
    <message>
        <source>Armour (AC {ac})</source>
        <translation>Armure (CA {ac})</translation>
    </message>
</context>
</TS>
