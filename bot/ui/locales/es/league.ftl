### Model-translated from English; not checked by a native speaker.

lobby-rated = 🏅 **Puntuable**: todo el servidor ve el resultado
lobby-unrated = 🎈 **Amistosa**: no cambia las puntuaciones
lobby-unrated-computers = 🎈 **Amistosa**, porque se juega con IA
button-unrated = Hacerla amistosa
button-rated = Hacerla puntuable
ending-ratings = -# 🏅 { $changes }
ending-rating = { $name } **{ $rating }** ({ $change })

leaderboard-title = ## Clasificación · { $season }
leaderboard-line = { $place }. **{ $name }** · { $score } · ganó { $wins } de { $games }
leaderboard-none = Aún no hay partidas puntuables en este servidor.
leaderboard-nobody-listed = No aparece nadie: hacen falta { $games } partidas puntuables en la temporada.
leaderboard-note = -# La puntuación empieza en 1000 cada temporada, y apareces tras { $games } partidas puntuables.
leaderboard-own = Tu puntuación es **{ $rating }**.
leaderboard-own-new =
    { $count ->
        [one] Te falta una partida puntuable para aparecer.
       *[other] Te faltan { $count } partidas puntuables para aparecer.
    }
leaderboard-own-unlisted = Un moderador te quitó de la clasificación.

button-league = Gestionar
button-csv = Exportar CSV
button-start-season = Iniciar temporada
button-name-season = Nombrar temporada
button-end-season = Terminar temporada
league-title = ### La liga
league-between = No hay ninguna temporada en curso. La próxima partida puntuable inicia una, y se le puede poner nombre después.
league-running = En curso: **{ $season }**. Para iniciar otra temporada, termina esta primero.
season-numbered = Temporada { $number }
season-pick = Otra temporada
season-final = -# Clasificación final, del { $when }
season-name = Nombre de la temporada
season-start-text = Todos empiezan la temporada con 1000. Las estadísticas históricas no cambian.
season-rename-text = Sus puntuaciones no cambian.
season-end-question = ¿Terminar **{ $season }**? Su clasificación se publica aquí y se conserva. No se puede deshacer.
season-started = 🏅 { $by } inició una nueva temporada: **{ $season }**. Todos empiezan con 1000.
season-ended = 🏁 { $by } puso fin a **{ $season }**.
done-season-started = Empezó la temporada.
done-season-ended = La temporada terminó. Inicia la siguiente con **Gestionar**, en `/avalon leaderboard`.
refusal-seasons_manage_server = Solo alguien con el permiso Gestionar servidor puede iniciar, nombrar o terminar una temporada.
refusal-season_is_running = Ya hay una temporada en curso. Puedes nombrarla o terminarla en **Gestionar**.
refusal-season_is_final = Esa temporada terminó.

button-void = Anular partida
button-restore = Restaurar partida
league-unlist = Quitar a alguien de la clasificación
league-relist = Devolver a alguien a la clasificación
league-how-to-void = -# Para anular una partida, abre su análisis desde su mensaje final o desde `/avalon history`.
record-void = -# 🚫 Un moderador anuló esta partida, así que no cuenta para nadie.
history-void = { $result } (anulada)
told-void = 🚫 { $by } (moderación) anuló la partida que terminó el { $when }. Ya no cuenta para puntuaciones ni estadísticas.
told-restored = ↩️ { $by } (moderación) restauró la partida que terminó el { $when }. Vuelve a contar.
told-unlisted = 🚫 { $by } (moderación) quitó a **{ $name }** de la clasificación.
told-relisted = ↩️ { $by } (moderación) devolvió a **{ $name }** a la clasificación.
done-void = La partida queda anulada. Puedes restaurarla desde su análisis.
done-restored = La partida vuelve a contar.
done-unlisted = Ya no está en la clasificación. Puedes deshacerlo en **Gestionar**.
done-relisted = Vuelve a estar en la clasificación.
done-untold = Hecho, pero no pude anunciarlo. Avisa tú en el canal, por favor.
refusal-moderator_only = Eso solo puede hacerlo un moderador, con el permiso Gestionar mensajes.
refusal-nothing_to_void = Solo se puede anular una partida jugada hasta el final.
refusal-done_already = Alguien ya lo hizo.
button-unlist = Quitar de la clasificación
button-relist = Devolver a la clasificación
button-unlist-me = Dejar la clasificación
button-list-me = Volver a aparecer
leaderboard-own-left = Dejaste la clasificación. Las temporadas terminadas conservan tu puesto, sin tu nombre.
void-unseen = La partida puntuable que terminó el { $when }. Su canal ya no existe o no puedes verlo, así que no hay análisis.
done-told-later = Hecho. Discord aún no ha aceptado mi mensaje para anunciarlo, así que seguiré intentándolo.

season-file = La clasificación de la temporada, para una hoja de cálculo. Si el primer archivo se abre en una sola columna, usa el que lleva punto y coma.
leaderboard-own-place = Estás en el puesto { $place }.
season-end-unlisted = ⚠️ Nadie ha jugado { $games } partidas puntuables en ella, así que su clasificación quedará vacía.
button-export-games = Exportar todas las partidas
button-older-games = Exportar las anteriores
games-file = Partidas en este archivo: { $count }. Incluye las puntuables y, de las demás, las de los canales que puedes ver.
