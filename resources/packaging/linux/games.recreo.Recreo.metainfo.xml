<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.recreo.Recreo</id>
  <name>Recreo</name>
  <summary>Code Breaker, Hangman and Defending the Towers</summary>
  <summary xml:lang="es">Rompe Códigos, Ahorcado y Defendiendo las Torres</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Three offline games for families and classrooms, in English and Spanish. Every move is saved, every player has a record, and every finished game can be watched again.</p>
    <p xml:lang="es">Tres juegos sin conexión para la familia y el aula, en español y en inglés. Cada jugada se guarda, cada persona tiene sus resultados y toda partida terminada se puede volver a ver.</p>
    <p>A coach gives hints in Code Breaker and reviews each game. Hangman plays a teacher's own word lists.</p>
    <p xml:lang="es">Un entrenador da pistas en Rompe Códigos y repasa cada partida. En el Ahorcado se puede jugar con listas de palabras propias.</p>
  </description>
  <launchable type="desktop-id">recreo.desktop</launchable>
  <provides>
    <binary>recreo</binary>
    <mediatype>application/x-recreo</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
