### Model-translated from English; not checked by a native speaker.

target-may-be-absent = Merlin ou les Amants ne sont peut-être pas en jeu, et viser une cible absente, c’est la manquer.
prompt-aim-also-extended = { target-may-be-absent }
prompt-assassinate-also-extended = { target-may-be-absent }
role-dagger-also-extended = { target-may-be-absent }
