### Model-translated from English; not checked by a native speaker.

target-may-be-absent = Lehet, hogy Merlin vagy a Szerelmesek nincsenek játékban, és aki hiányzó célpontot nevez meg, az mellétalál.
prompt-aim-also-extended = { target-may-be-absent }
prompt-assassinate-also-extended = { target-may-be-absent }
role-dagger-also-extended = { target-may-be-absent }
