### Model-translated from English; not checked by a native speaker.

button-older = ◀ Más antiguas
button-newer = Más recientes ▶
button-page-before = ◀ { $title }
button-page-after = { $title } ▶
record-title = ## Registro
record-part = ## Registro · { $quests }
record-quests =
    { $count ->
        [one] Misión { $first }
       *[other] Misiones { $first }–{ $last }
    }
record-result =
    {"**"}{ $result }**
    -# 🎉 { $seats }
record-closed = La partida terminó sin resultado.
record-vote = 👑 { $vote }
seat-played-by = -# 🪑 Un mismo asiento: { $players }.
seat-computer = una IA
seat-counts-for-first = El resultado va a las estadísticas de { $first }.
seat-counts-for-nobody = El resultado no va a las estadísticas de nadie.
record-quest = ### Misión { $quest }
record-proposed = 👑 { $leader } propuso a { $team }.
record-empty = Aún no se ha votado ningún equipo.
export-ready = El registro de la partida, en un archivo.
ending-waiting = Esperando la próxima partida: { $names }
button-debrief = Análisis
button-export = Exportar
debrief-quests = Lo que pasó en realidad
    .short = Misiones
debrief-claims = Quién dijo la verdad
    .short = Charla
debrief-knowledge = Lo que sabía cada jugador
    .short = Secretos
debrief-continued = { $title } ({ $number })
debrief-cards = ### Quién jugó qué
debrief-none = No se jugó ninguna carta.
debrief-quest =
    { $result ->
        [success] 🏆 **La misión { $quest } tuvo éxito**
        [fail] 💀 **La misión { $quest } fracasó**
       *[open] ⏳ **La misión { $quest } quedó sin terminar**
    }
debrief-card =
    { $key ->
        [success] > { $card }: { $names }
       *[other] > **{ $card }**: { $names }
    }
debrief-end = ### Cómo terminó
debrief-was = > { $name } era **{ $character }**.
debrief-suspicion = -# El gráfico es la lectura que hace la IA de lo que podía ver un espectador.
debrief-seat =
    { $side ->
        [good] 🛡️ **{ $name }** · { $character }
       *[evil] 🗡️ **{ $name }** · { $character }
    }
debrief-told-nothing = Nada sobre los demás.
stats-title = ## Estadísticas de { $name }
stats-none = Aún no hay partidas terminadas en este servidor.
stats-all = **Todas las partidas**
stats-line = { $label }: ganó { $wins } de { $games } ({ $share })
stats-partial = Victorias parciales: { $count }
stats-dagger = 🎯 Aciertos con la daga: { $count } de { $of }
stats-survived = 🧙 Dagas esquivadas como Merlín: { $count } de { $of }
stats-people = ### Entre personas
stats-computers = ### Con IA
history-title = ## Partidas anteriores
history-none = Aquí no hay partidas terminadas que puedas ver.
history-pick = Abrir el análisis de una partida
history-line =
    { $number }. **{ $result }** · { $when } · { $channel }
    -# { $players }
history-three_successes = El Bien ganó tres misiones
history-assassin_missed = El Bien ganó: la daga falló
history-assassin_hit = El Mal ganó con la daga
history-three_fails = El Mal ganó tres misiones
history-five_rejections = El Mal ganó por cinco rechazos
history-good_rogue = Ganó el Pícaro del Bien
history-evil_rogue = Ganó el Pícaro del Mal
ending-three_successes =
    ## 🛡️ Gana el Bien
    Tres misiones tuvieron éxito.
ending-assassin_missed =
    ## 🛡️ Gana el Bien
    La daga falló.
ending-three_fails =
    ## 🗡️ Gana el Mal
    Fracasaron tres misiones.
ending-five_rejections =
    ## 🗡️ Gana el Mal
    Se rechazaron cinco equipos seguidos.
ending-assassin_hit =
    ## 🗡️ Gana el Mal
    La daga dio en el blanco.
ending-good_rogue =
    ## 🦊 El Pícaro del Bien gana en solitario
    Marcó con Éxito Pícaro el tercer éxito del Bien y una misión anterior.
ending-evil_rogue =
    ## 🦊 El Pícaro del Mal gana en solitario
    Marcó con Fracaso Pícaro el tercer fracaso y una misión anterior.
ending-closed = ## Sin resultado: esta partida no cuenta para nadie
ending-winners =
    { $count ->
        [one] 🎉 Gana: **{ $seats }**
       *[other] 🎉 Ganan: **{ $seats }**
    }
ending-partial = Victoria parcial: { $seats }
ending-side = -# { $side }: { $seats }
ending-seat = { $name } · { $character }

debrief-changes = ### Quién cambió de bando
debrief-changed = 🔄 Misión { $quest }: { $name } pasó al **{ $side }**.
record-outcome = 🗳️ El equipo queda **{ $outcome } { $ayes }–{ $nays }**
