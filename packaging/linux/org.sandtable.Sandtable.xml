<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandtable">
    <comment>Sandtable campaign</comment>
    <comment xml:lang="de">Sandtable-Kampagne</comment>
    <comment xml:lang="fr">Campagne Sandtable</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.sandtable.Sandtable"/>
    <glob pattern="*.sandtable"/>
  </mime-type>
</mime-info>
