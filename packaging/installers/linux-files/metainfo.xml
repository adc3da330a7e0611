<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.festival_desktop.FestivalDesktop</id>
  <name>Festival Desktop</name>
  <summary>Learn and play board games on one shared screen</summary>
  <summary xml:lang="de">Brettspiele an einem gemeinsamen Bildschirm lernen und spielen</summary>
  <summary xml:lang="es">Aprende y juega a juegos de mesa en una pantalla compartida</summary>
  <summary xml:lang="id">Pelajari dan mainkan permainan papan di satu layar bersama</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Festival Desktop authors</developer_name>
  <description>
    <p>
      Pass the laptop round the table, or play against bots. Each game has a short lesson, hints, and a review
      afterwards. Every legal move is highlighted, a curtain keeps each hand secret, and the game is saved after every
      decision.
    </p>
    <p>This is an unofficial fan project, not made or endorsed by the games’ designers or publishers.</p>
  </description>
  <launchable type="desktop-id">festival-desktop.desktop</launchable>
  <provides>
    <binary>festival-desktop</binary>
    <mediatype>application/x-festival-desktop-save</mediatype>
    <mediatype>application/x-festival-desktop-pack</mediatype>
  </provides>
</component>
