<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sandtable.Sandtable</id>
  <name>Sandtable</name>
  <summary>Mass combat for old-school campaigns</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Sandtable is a battle map for old-school mass combat. Lay counters on a table under one ground scale, time scale and
      figure ratio, and settle a fight of hundreds with one die after seeing its exact odds.
    </p>
    <p>The players watch on a projector. The same armies print as counters, and carry their losses through a campaign.</p>
  </description>
  <launchable type="desktop-id">org.sandtable.Sandtable.desktop</launchable>
  <provides>
    <binary>sandtable</binary>
    <mediatype>application/x-sandtable</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
