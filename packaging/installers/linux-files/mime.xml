<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-festival-desktop-save">
    <comment>Festival Desktop saved game</comment>
    <comment xml:lang="de">Spielstand von Festival Desktop</comment>
    <comment xml:lang="es">Partida guardada de Festival Desktop</comment>
    <comment xml:lang="id">Permainan tersimpan Festival Desktop</comment>
    <sub-class-of type="application/json"/>
    <icon name="festival-desktop"/>
    <glob pattern="*.festival"/>
  </mime-type>
</mime-info>
