<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-recreo">
    <comment>Recreo recording or assignment</comment>
    <comment xml:lang="es">Grabación o tarea de Recreo</comment>
    <sub-class-of type="text/plain"/>
    <icon name="recreo"/>
    <glob pattern="*.recreo"/>
  </mime-type>
</mime-info>
