### Model-translated from English; not checked by a native speaker.

word-hitberon = Hitberon
about-hitberon = Hitberon es del Mal y no ve a nadie. Quienes se conocen entre sí en el Mal lo ven, y saben que es Hitberon.
    .if-merlin = Merlín lo ve en el bando del Mal.
    .short = No conoce al resto del Mal, pero el Mal sí lo conoce.
event-sees_hitberon = **{ $seats }** es Hitberon y no te conoce.
tip-evil-hitberon = Tu bando te conoce, pero tú no sabes quiénes son. Fíjate en quién te pone en los equipos.

word-wraith = Espectro
about-wraith = El Espectro es del Mal, no ve a nadie y está oculto para el resto del Mal.
    .if-merlin = Merlín tampoco lo ve.
    .if-loyalty = En una prueba de lealtad muestra Mal.
    .short = No ve a nadie, y nadie lo ve.
tip-evil-wraith = Nadie te ve, ni siquiera tu bando. Gánate la confianza de la mesa y deduce por los votos quién está contigo.

word-sire_of_the_sea = Señor del Mar
word-had_sire = Ya tuvo al Señor
about-sire_of_the_sea = Tras las misiones 2, 3 y 4, si la partida no está decidida, quien tiene al Señor del Mar elige a alguien que nunca lo haya tenido. Esa persona ve en secreto si quien la eligió es del Bien o del Mal, y recibe al Señor. Después puede contar lo que quiera.
    .if-troublemaker = { about-loyalty.if-troublemaker }
    .if-trickster = { about-loyalty.if-trickster }
    .short = Tras las misiones 2, 3 y 4, quien lo tiene muestra su lealtad a alguien.
prompt-sire =
    ### ⛵ El Señor del Mar
    { $asked }, elige a alguien que nunca lo haya tenido. Verá en secreto **tu** lealtad y le pasarás el Señor.
    .confirm = ¿Mostrar tu lealtad a **{ $picks }**?
event-sire_placed = ⛵ **{ $actor }** tiene al Señor del Mar y mostrará su lealtad a alguien tras la misión 2.
event-sire_passed = ⛵ El Señor del Mar pasa de { $actor } a **{ $seats }**.
