### Model-translated from English; not checked by a native speaker.

target-may-be-absent = Merlin oder das Liebespaar ist vielleicht nicht dabei, und wer auf ein fehlendes Ziel setzt, trifft daneben.
prompt-aim-also-extended = { target-may-be-absent }
prompt-assassinate-also-extended = { target-may-be-absent }
role-dagger-also-extended = { target-may-be-absent }
