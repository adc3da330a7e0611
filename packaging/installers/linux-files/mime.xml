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
  <mime-type type="application/x-festival-desktop-pack">
    <comment>Festival Desktop pack</comment>
    <comment xml:lang="de">Paket für Festival Desktop</comment>
    <comment xml:lang="es">Paquete de Festival Desktop</comment>
    <comment xml:lang="id">Paket Festival Desktop</comment>
    <sub-class-of type="application/zip"/>
    <icon name="festival-desktop"/>
    <glob pattern="*.festival-pack"/>
  </mime-type>
</mime-info>
