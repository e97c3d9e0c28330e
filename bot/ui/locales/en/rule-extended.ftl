### What a secret cast changes in other texts.

target-may-be-absent = Merlin or the Lovers may not have been dealt, and to name one who was not is to miss.
prompt-aim-also-extended = { target-may-be-absent }
prompt-assassinate-also-extended = { target-may-be-absent }
role-dagger-also-extended = { target-may-be-absent }
