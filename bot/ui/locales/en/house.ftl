### House rules, and named set-ups. A form's title and its questions hold 45 characters, and a note 100.

button-house = House rules
button-to-settings = ◀ Settings
house-title = ### House rules
house-pick = Change a rule
cast-house-rule = 🏠 **House rule**: { $rule }
length-discussed = **Timed**: to propose, vote or assassinate
length-other = **Timed**: for any other move
length-slow = **Slow**: for each move

button-setups = Named set-ups
button-save-setup = Save this set-up
setups-title = ### Named set-ups
setups-about = -# Pick one among the presets in Settings, or with `/avalon new setup:`. To make it differ by head count, save other characters under the same name, from another number of players.
setups-delete = Delete a set-up
setup-line = **{ $name }** · { $sizes }
setup-sizes = Saved for { $sizes } players
setup-name = Name
setup-from = From how many players?
    .note = These characters are played from this head count, up to the next that the name has.
setup-saved = ✅ Saved as **{ $name }**, which this lobby now plays.
setup-deleted = Deleted. A lobby that plays it keeps its copy.
refusal-blank_name = A name needs at least one visible character.
refusal-unknown_setup = This server has no set-up of that name. A host can save one under **Settings**.
refusal-preset_and_setup = Give a preset or a named set-up, not both.
refusal-not_your_setup = Only whoever first saved that set-up, or somebody with Manage Messages, can change it.
refusal-too_many_setups = This server has { $most } set-ups, which is my limit. Delete one first.
setup-overwrite = This server already has **{ $name }**. Replace it with this lobby’s settings, for everybody?
setup-kept = -# Its characters for { $sizes } players stay.
setup-delete = Delete **{ $name }**, for everybody on this server? This cannot be undone.
button-overwrite = Replace it
button-delete = Delete it
setup-save-text = This saves all of the lobby’s settings, with its characters as they are now, for everybody on this server.
