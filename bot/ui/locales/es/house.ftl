### Model-translated from English; not checked by a native speaker.

button-house = Reglas de la casa
button-to-settings = ◀ Ajustes
house-title = ### Reglas de la casa
house-pick = Cambiar una regla
cast-house-rule = 🏠 **Regla de la casa**: { $rule }
length-discussed = **Con reloj**: para proponer, votar o asesinar
length-other = **Con reloj**: para cualquier otra jugada
length-slow = **Lento**: para cada jugada

button-setups = Configuraciones
button-save-setup = Guardar la actual
setups-title = ### Configuraciones guardadas
setups-about = -# Elige una entre los modos de Ajustes, o con `/avalon new setup:`. Para que varíe según cuántos jueguen, guarda otros personajes con el mismo nombre, a partir de otro número de jugadores.
setups-delete = Eliminar una configuración
setup-line = **{ $name }** · { $sizes }
setup-sizes = Guardada para { $sizes } jugadores
setup-name = Nombre
setup-from = ¿A partir de cuántos jugadores?
    .note = Estos personajes se usan desde este número de jugadores hasta el siguiente guardado con ese nombre.
setup-saved = ✅ Guardada como **{ $name }**; esta sala ya la usa.
setup-deleted = Eliminada. Las salas que la usan conservan su copia.
refusal-blank_name = El nombre necesita al menos un carácter visible.
refusal-unknown_setup = Este servidor no tiene ninguna configuración con ese nombre. Quien organiza puede guardar una en **Ajustes**.
refusal-preset_and_setup = Indica un modo o una configuración guardada, pero no ambos.
refusal-not_your_setup = Esa configuración solo puede cambiarla quien la creó o alguien con el permiso Gestionar mensajes.
refusal-too_many_setups = Este servidor ya tiene { $most } configuraciones, que es mi límite. Elimina una primero.

setup-overwrite = Este servidor ya tiene **{ $name }**. ¿Reemplazarla con los ajustes de esta sala, para todo el mundo?
setup-kept = -# Se conservan sus personajes para { $sizes } personas.
setup-delete = ¿Eliminar **{ $name }** para todo el servidor? No se puede deshacer.
button-overwrite = Reemplazarla
button-delete = Eliminarla
setup-save-text = Esto guarda, para todo el servidor, todos los ajustes de la sala, con sus personajes tal como están ahora.
