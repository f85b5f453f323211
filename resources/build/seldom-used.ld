/* Keeps code that many runs need little or none of apart from the rest. Linux brings a program
   into memory in large pieces, so code that lies among the busy parts comes in with them. */
SECTIONS {
  .text.commands : { *(.text.*6recreo3cli* .text.*recreo..cli..* .text.*clap_* .text.*indicatif* .text.*serde_json* .text.*roff*) }
  .text.files : { *(.text.*6recreo7formats* .text.*recreo..formats..* .text.*xlsxwriter* .text.*quick_xml* .text.*zip* .text.*zopfli* .text.*zlib_rs* .text.*csv* .text.*chardetng* .text.*encoding_rs*) }
  .text.play : { *(.text.*5coach* .text.*..coach..* .text.*rayon* .text.*pulseaudio*) }
  .text.readers : { *(.text.*accesskit* .text.*atspi*) }
  .text.wayland : { *(.text.*wayland* .text.*smithay* .text.*sctk*) }
  .text.bus : { *(.text.*zbus* .text.*zvariant*) }
} INSERT AFTER .text;
