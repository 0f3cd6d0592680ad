<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.letterfield.Letterfield</id>
  <name>Letterfield</name>
  <summary>Two word games: Letraplay and WordSpot</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Letterfield authors</developer_name>
  <description>
    <p>
      In Letraplay you hide five words on a grid and question the other player's. In WordSpot you spend your tokens on
      words in a growing field of letter tiles.
    </p>
    <p>Both are played at one machine, never over the network, and both can be printed to play on paper.</p>
  </description>
  <launchable type="desktop-id">letterfield.desktop</launchable>
  <provides>
    <binary>letterfield</binary>
    <mediatype>application/x-letterfield</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
