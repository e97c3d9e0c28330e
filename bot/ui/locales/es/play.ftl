### Model-translated from English; not checked by a native speaker.

prompt-propose =
    ### Misión { $quest }: equipo de { $count }
    👑 { $asked }, elige el equipo. Puedes incluirte.
    .if-no_fifth_vote =
        { $proposal ->
            [5] **Tu equipo sale sin votación.**
           *[other] {""}
        }
    .confirm = ¿Proponer a **{ $picks }** para la misión { $quest }?
    .receipt = Propusiste a { $picks }.
prompt-vote =
    ### Votación, misión { $quest }: { $team }{ $key ->
        [charge] {"\u000A"}¡A la carga! { $asked } debe votar primero y a la vista.
       *[other] {""}
    }
    .confirm = ⚠️ Es la quinta propuesta: si se rechaza, **el Mal gana la partida**. ¿Rechazarla de todos modos?
    .receipt = Tu voto: **{ $picks }**
prompt-card =
    ### Misión { $quest } en marcha
    Si estás en el equipo, juega tu carta en secreto.
    .receipt = Tu carta: { $picks }
prompt-assassinate =
    ### 🗡️ El asesinato
    El Mal delibera. El Bien calla.
    { $asked }, tienes la daga: señala a **{ $about }** para ganar.
    .confirm = ¿Señalar a **{ $picks }** como { $about }? Esto termina la partida.
    .receipt = Señalaste a { $picks }.
    .consequence = Al enviar, termina la partida.
prompt-aim =
    ### 🗡️ El asesinato
    El Mal delibera. El Bien calla.
    { $asked }, tienes la daga: di primero a quién buscas.
    .confirm = Tu objetivo: **{ $picks }**. ¿Lo confirmas? Después no podrás cambiarlo.
    .form = Elige un objetivo
    .messengers = Los Mensajeros del Bien
    .lovers = Los Amantes
prompt-recruit =
    ### 🗡️ Reclutamiento
    El Mal delibera. El Bien calla.
    { $asked }, tienes la daga: adivina quién es el **Sirviente Dudoso**. Si aciertas, se pasa al Mal y toma la daga.
    .confirm = ¿Señalar a **{ $picks }** como Sirviente Dudoso?
prompt-lady =
    ### 🌊 { $key ->
        [lady_of_the_sea] La Dama del Mar
       *[other] La Dama del Lago
    }
    { $asked }, elige a alguien que nunca la haya tenido. Verás en secreto su lealtad{ $key ->
        [lady_of_the_sea] {" "}(y su personaje, si es del Mal)
       *[other] {""}
    } y le pasarás la Dama.
    .confirm = ¿Poner a prueba la lealtad de **{ $picks }**?
prompt-ref =
    ### 🌧️ El Árbitro de la Lluvia
    { $asked }, elige a alguien que nunca lo haya tenido. Verás en secreto su lealtad y le pasarás el Árbitro.
    .confirm = ¿Poner a prueba la lealtad de **{ $picks }**?
prompt-give_excalibur =
    ### ⚔️ Excalibur
    { $asked }, tu equipo: { $team }. Dale Excalibur a un miembro que no seas tú. Podrá invertir la carta de otro.
    .confirm = ¿Dar Excalibur a **{ $picks }**?
prompt-use_excalibur =
    ### ⚔️ Excalibur
    { $asked }, puedes invertir la carta de otro miembro. { $successes } { $kinds ->
        [one] pasa
       *[other] pasan
    } a ser Fracaso, y cualquier otra carta, Éxito. Solo tú verás cuál era.
    .confirm = ¿Invertir la carta de **{ $picks }**?
prompt-watch =
    ### 👁️ Vigilancia
    { $asked }, pon bajo vigilancia a un miembro del equipo. Si es un Pícaro, no podrá jugar su carta de Pícaro en esta misión.
    .confirm = ¿Poner a **{ $picks }** bajo vigilancia?
prompt-trap =
    ### 🪤 La trampa
    { $asked }, elige la carta de un miembro del equipo. La verás en secreto y no contará.
    .confirm = ¿Apartar la carta de **{ $picks }**?
prompt-next_plot =
    ### 📜 Cartas de intriga
    { $asked }, ¿qué carta repartes ahora?
    { $explained }
prompt-give_plot =
    ### 📜 { $about }
    { $asked }, dale esta carta a otro jugador.
    { $explained }
    .confirm = ¿Dar «{ $about }» a **{ $picks }**?
prompt-check_neighbour =
    ### 📜 ¿Eres tú?
    { $asked }, elige a uno de tus vecinos. Verás en secreto su lealtad.
    .confirm = ¿Poner a prueba la lealtad de **{ $picks }**?
prompt-show_to =
    ### 📜 Muestra quién eres
    { $asked }, elige a un jugador. Verá en secreto tu lealtad.
    .confirm = ¿Mostrar tu lealtad a **{ $picks }**?
prompt-restore_from =
    ### 📜 Recupera tu honor
    { $asked }, elige a quién le quitas una carta de intriga.
    .confirm = ¿Quitarle una carta a **{ $picks }**?
prompt-restore_card =
    ### 📜 Recupera tu honor
    { $asked }, ¿cuál de sus cartas le quitas?
    { $explained }
prompt-lead_to_victory =
    ### 📜 Rumbo a la victoria
    { $asked }, puedes usar tu carta para quitarle el mando a { $leader } ahora, o pasar y guardarla.
    .play = Tomar el mando
prompt-king_returns =
    ### 📜 Vuelve el Rey
    { $asked }, puedes usar tu carta para vetar el equipo de { $team }, o pasar y guardarla. { $proposal ->
        [5] Sería el quinto rechazo: **ganaría el Mal.**
       *[other] El veto cuenta como un rechazo.
    }
    .play = Vetar el equipo
    .confirm = ¿Vetar este equipo?
prompt-we_found_you =
    ### 📜 Te encontramos
    { $asked }, puedes usar tu carta para que un miembro del equipo juegue boca arriba, o pasar y guardarla.
    .confirm = ¿Obligar a **{ $picks }** a jugar boca arriba?
prompt-ambush =
    ### 📜 Emboscada
    { $asked }, puedes usar tu carta para mirar en secreto una de las cartas jugadas, o pasar y guardarla.
    .confirm = ¿Mirar la carta de **{ $picks }**?
prompt-betray =
    ### 🐍 ¿Traición?
    La misión 4 está a punto de tener éxito. { $asked }:
    .if-oberon-and-agravaine = quien sea Oberón o Agravaine
    .if-oberon-and-not-agravaine = quien sea Oberón
    .if-not-oberon = quien sea Agravaine
    .always = puede revelarse ahora y hacerla fracasar. Los demás deben pasar.
    .play = Traicionar
prompt-redeem =
    ### 🌅 Redención
    Fracasaron tres misiones, pero **Arturo** está en la mesa. Es hora de hablar. Después puede dar un paso al frente y señalar a los { $count } jugadores del Mal, o pasar. Si acierta en todo, el Bien se salva, aunque aún le espera la daga.
    .confirm = ¿Dar un paso al frente como Arturo y señalar a **{ $picks }** como el Mal?
    .confirm-pass = ¿Guardar silencio? El Mal gana de inmediato.

explained = -# **{ $word }** · { $short }
covert-checker = el Clérigo
pick-players =
    { $count ->
        [one] Elige un jugador
       *[other] Elige { $count } jugadores
    }
answers-in = Van { $count } de { $total }
receipt = Elegiste: { $picks }
receipt-may-change = -# Puedes cambiar tu respuesta hasta que todos hayan respondido.

event-proposed =
    {"**"}Misión { $quest } · propuesta { $proposal } de 5**
    👑 { $actor } eligió un equipo.
event-voted =
    { $actor } propuso a { $team }: **equipo { $words } { $for }–{ $against }**
    ✅ { $ayes }
    ❌ { $nays }
event-sent_unvoted = 🔨 Se rechazaron cuatro equipos, así que este **sale sin votación**: { $seats }.
event-rode_out = 🐎 { $seats } salieron de misión.
event-cards_shown = 🎴 { $words }
event-counted_as_fail = 🎴 { $words } cuenta como Fracaso.
event-too_few_fails = ⚖️ Un Fracaso no basta: en esta misión hacen falta dos.
event-settled =
    { $key ->
        [success] 🏆 **La misión { $quest } tuvo éxito.**
       *[fail] 💀 **La misión { $quest } fracasó.**
    }
event-struck = 🗡️ { $actor } señaló a **{ $seats }** como { $words }.
event-checked = 🔍 { $actor } vio la lealtad de **{ $seats }**, y puede decir la verdad o no.
event-checked_covertly = 🔍 El Clérigo, sea quien sea, vio la lealtad de **{ $seats }**.
event-revealer_shown = 🎭 Fracasaron dos misiones, así que el Revelador queda al descubierto: **{ $actor }** es del Mal.
event-recruited = 🗡️ { $actor } acertó: **{ $seats }** es el Sirviente Dudoso, se pasa al Mal y toma la daga.
event-not_recruited = 🗡️ { $actor } falló: **{ $seats }** no es el Sirviente Dudoso.
event-allegiance_laid_out = 🔄 Cartas de bando de las misiones 1 a 5: { $words }.
event-allegiance =
    { $key ->
        [switch] 🔄 Carta de bando de la misión { $quest }: **Cambio**. Los Lancelots intercambian sus bandos.
       *[no_change] 🔄 Carta de bando de la misión { $quest }: Sin cambio. Los Lancelots siguen en sus bandos.
    }
event-watched = 👁️ { $actor } puso a **{ $seats }** bajo vigilancia: no podrá jugar una carta de Pícaro en esta misión.
event-magic_turned = ✨ La Magia invierte el resultado.
event-magic_cancelled = ✨ Las dos cartas de Magia se cancelan.
event-backup =
    { $key ->
        [good] 📯 Los Mensajes del Bien traen refuerzos: se quita un Fracaso.
       *[evil] 📯 Los Mensajes del Mal traen refuerzos: se añade un Fracaso.
    }
event-backup_unused =
    { $key ->
        [good] 📯 El Bien no usa sus refuerzos: un Fracaso menos no le serviría.
       *[evil] 📯 El Mal no usa sus refuerzos: un Fracaso más no le serviría.
    }
event-backups_cancelled = 📯 Ambos bandos enviaron suficientes Mensajes, así que sus refuerzos se cancelan.
event-lady_placed = 🌊 **{ $actor }** tiene a la Dama del Lago y hará una prueba de lealtad tras la misión 2.
event-lady_passed = 🌊 La Dama del Lago pasa de { $actor } a **{ $seats }**.
event-sea_placed = 🌊 **{ $actor }** tiene a la Dama del Mar y pondrá a prueba a un jugador tras la misión 2.
event-sea_passed = 🌊 La Dama del Mar pasa de { $actor } a **{ $seats }**.
event-ref_placed = 🌧️ **{ $actor }** tiene al Árbitro de la Lluvia y hará una prueba de lealtad cuando fracase una misión.
event-ref_passed = 🌧️ El Árbitro de la Lluvia pasa de { $actor } a **{ $seats }**.
event-excalibur_given = ⚔️ { $actor } dio Excalibur a **{ $seats }**.
event-excalibur_used = ⚔️ { $actor } usó Excalibur para invertir la carta de **{ $seats }**.
event-trapped = 🪤 { $actor } vio la carta de **{ $seats }** y la apartó.
event-plots_drawn = 📜 Cartas de intriga que repartirá { $actor }: { $words }
event-plot_given = 📜 { $actor } dio **{ $words }** a **{ $seats }**.
event-plot_taken = 📜 { $actor } le quitó **{ $words }** a { $seats }.
event-nothing_to_restore = 📜 Nadie tiene una carta de intriga que { $actor } pueda quitarle.
event-lead_seized = 👑 **{ $actor }** jugó «Rumbo a la victoria» y le quitó el mando a { $seats }.
event-voted_openly = 📜 ¡A la carga! { $actor } vota a la vista: **{ $words }**.
event-overturned = 📜 { $actor } jugó «Vuelve el Rey»: **el equipo queda vetado**, lo que cuenta como un rechazo.
event-found = 📜 { $actor } jugó «Te encontramos»: **{ $seats }** debe jugar boca arriba.
event-played_face_up = 📜 { $actor } jugó **{ $words }** boca arriba.
event-ambushed = 📜 { $actor } jugó «Emboscada» y vio la carta de **{ $seats }**.
event-reversed = 🔃 La Inversión invierte el resultado.
event-reversal_idle = 🔃 Sin un Fracaso, la Inversión no hace nada en esta misión.
event-betrayed = 🐍 **{ $actor }** es **{ $words }** y traiciona la misión.
event-arthur_silent = 🌅 Arturo guardó silencio.
event-redeemed = 🌅 **{ $actor }** dio un paso al frente como Arturo y señaló a { $seats }. **Acertó en todo:** el Bien se redime.
event-not_redeemed = 🌅 **{ $actor }** dio un paso al frente como Arturo y señaló a { $seats }. Se equivocó.

event-sees_evil =
    { $count ->
        [0] No ves a nadie más del Mal.
       *[other] Contigo en el Mal: **{ $seats }**.
    }
event-sees_merlin =
    { $count ->
        [0] No ves a nadie del Mal: todos están ocultos para ti.
       *[other] Ves en el bando del Mal a **{ $seats }**.
    }
event-sees_percival = Ves como Merlín a **{ $seats }**.
event-sees_lancelot = El otro Lancelot es **{ $seats }**.
event-sees_evil_lancelot = **{ $seats }** empieza como Lancelot del Mal, no te conoce y puede cambiar de bando.
event-sees_junior = El Mensajero Menor es **{ $seats }**.
event-sees_dagger = **{ $seats }** recibió la daga.
event-sees_lover = Tu Amante es **{ $seats }**.
event-sees_guinevere = Ves como Arturo o Lancelot del Mal a **{ $seats }**.
event-sees_character = **{ $seats }** es { $words }.
event-knows_good = Los demás personajes del Bien: **{ $words }**.
event-knows_targets = La daga puede encontrar a **{ $words }**.
event-saw_loyalty = Misión { $quest }: { $seats } te mostró **{ $words }**.
event-saw_loyalty_covertly = { $seats }, primer Líder, te mostró **{ $words }**.
event-sea_showed = La Dama del Mar muestra a { $seats } como: **{ $words }**.
event-saw_card = Misión { $quest }: la carta de { $seats } era **{ $words }**.
event-changed_side = Misión { $quest }: cambiaste de bando y ahora eres del **{ $words }**.
event-holds_dagger = Tienes la daga.
event-played = Jugaste { $words } en la misión { $quest }.
event-no_news = Nada nuevo para ti. Todos recibieron un mensaje, para que ningún teléfono delate un secreto.

two-fails = (2 Fracasos)
status-rejections = -# Equipos rechazados: { $count } de { $votes }
status-leaders = -# Líder: { $leader }{ $left ->
        [0] {""}
       *[other] ; luego { $following } (quinta propuesta)
    }
status-next-leader = -# Siguiente Líder: { $next }
status-team = -# En el equipo: { $team }
status-token = { $token }: { $holders }
status-quest-tokens = Misión { $quest }: { $tokens }
status-allegiance = Cartas de bando, por misión: { $cards }
status-to-give = Por repartir: { $tokens }
status-fifth =
    { $votes ->
        [4] -# ⚠️ **Quinta propuesta: sale sin votación.**
       *[other] -# ⚠️ **Quinta propuesta: si se rechaza, gana el Mal.**
    }

prompt-show_loyalty =
    ### 🔍 Prueba de lealtad
    { $asked }, { $checker } te pone a prueba y será la única persona que vea el bando que pulses.
    .if-trickster = Solo el Embaucador puede mentir.
    .if-troublemaker = El Alborotador debe pulsar Mal.
    .receipt = Mostraste: { $picks }
