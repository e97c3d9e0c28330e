### Model-translated from English; not checked by a native speaker.

button-join = Unirme
button-leave = Salir
button-settings = Ajustes
button-start = Empezar
button-add = Añadir IA
button-drop = Quitar IA
button-how-to-play = Cómo jugar
button-fill = Completar con IA y empezar
lobby-title = ## 🏰 Avalon · { $count } de { $most } asientos
lobby-needs =
    { $missing ->
        [0] ✅ Quien organiza ya puede empezar.
        [one] Falta un jugador. Pulsa **Unirme**.
       *[other] Faltan { $missing } jugadores. Pulsa **Unirme**.
    }
lobby-people = 👥 { $names }
lobby-computers = 🤖 { $names }
lobby-host = { $name } (organiza)
lobby-invited = { $users }: ¿otra partida? Pulsa **Unirme**.
lobby-plan = **{ $preset }** para { $players } jugadores
lobby-closed = **Esta sala está cerrada.**
lobby-opened = Tu sala está abierta. Pulsa **Empezar** cuando estén todos.
lobby-joined = Ya tienes asiento.
lobby-left = Saliste de la sala.
lobby-started = -# Los personajes están repartidos.
knight-sir = Sir { $name }
knight-dame = Lady { $name }
computer-added = Una IA toma asiento.
computer-removed = Una IA dejó la mesa.
cast = { $side }: { $characters }
cast-possible = { $side }, { $seats } de entre: { $characters }
cast-options = 📜 **Con**: { $options }
opening =
    ## 🏰 Empieza la partida
    Tu rol está en tus MD y en **Mi rol**.
    Asientos: { $order }
settings-title = ### Ajustes
settings-preset = Elige un modo como base
settings-good = Personajes del Bien
settings-evil = Personajes del Mal
settings-options = Módulos y opciones
settings-remove = Sacar a un jugador
lobby-pace = ⏱️ **Ritmo**: { $pace }
lobby-dagger = 🔪 **Daga**: { $character }
lobby-drawn = -# 🎲 Mezcla al azar; se sortea de nuevo si cambia el número de jugadores.
lobby-drawn-anew = -# 🎲 Mezcla sorteada de nuevo para este número de jugadores.
lobby-redrawn = 🎲 { $preset }: nuevo sorteo para { $players } jugadores.
settings-none = ningún módulo
settings-joins-unasked = -# { $character }: siempre ocupa un asiento libre del Mal mientras la daga esté en juego.

lobby-cannot-start = ⛔ **No se puede empezar con esta mezcla.**
lobby-short-too =
    { $missing ->
        [one] • Falta un jugador para llegar a cinco.
       *[other] • Faltan { $missing } jugadores para llegar a cinco.
    }
lobby-fits = Tal como está, necesita { $players } jugadores.
lobby-mend = -# Quien organiza puede cambiarla en Ajustes.
mend-too_many = Quita { $extra }.
mend-needs = Añade lo que falta o quita esto: { $words }.
mend-only_one = Quita una de las dos opciones.
mend-assassin_without_target = Añade un objetivo o quita al Asesino.

settings-remembered = -# Las próximas salas de este canal empiezan con los mismos ajustes.
