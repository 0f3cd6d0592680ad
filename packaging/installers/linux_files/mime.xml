<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-letterfield">
    <comment>Letterfield game</comment>
    <comment xml:lang="es">Partida de Letterfield</comment>
    <comment xml:lang="fr">Partie de Letterfield</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.letterfield"/>
  </mime-type>
</mime-info>
