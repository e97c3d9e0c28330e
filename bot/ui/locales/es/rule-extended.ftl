### Model-translated from English; not checked by a native speaker.

target-may-be-absent = Puede que Merlín o los Amantes no se hayan repartido, y señalar un objetivo que no está es fallar.
prompt-aim-also-extended = { target-may-be-absent }
prompt-assassinate-also-extended = { target-may-be-absent }
role-dagger-also-extended = { target-may-be-absent }
