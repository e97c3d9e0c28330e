### Model-translated from English; not checked by a native speaker.

prefs-title = ### Tus preferencias
prefs-pick = ¿Qué te envío por MD?
prefs-dms = ✉️ **Mensajes directos (MD)**
prefs-language = 🌐 **Idioma**, en privado
prefs-tips-on = 💡 **Consejos**: en tus primeras { $games } partidas
prefs-tips-off = 💡 **Consejos**: desactivados
button-tips-on = Activar consejos
button-tips-off = Quitar consejos
button-defaults = Restablecer
server-title =
    ### Ajustes del servidor
    El idioma es el de los mensajes públicos; los privados siguen el Discord de cada jugador o su `/avalon prefs`. El ritmo es para las mesas nuevas.
server-language = Idioma
button-forget = Borrar mis datos
forget-question = ¿Borrar tu ID, nombre, estadísticas, puntuaciones, pronósticos y preferencias en todos los servidores? Dejarás cualquier asiento que tengas. Las partidas de los demás quedan enteras, con un asiento en blanco donde estabas. Si te sacaron de una sala o un moderador te quitó de una clasificación, eso se mantiene. El borrado no se puede deshacer.
forget-done = Tus datos están borrados. Los mensajes ya publicados en Discord quedan como están.
