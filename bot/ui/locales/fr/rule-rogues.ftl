### Model-translated from English; not checked by a native speaker.

rogue-skips-dagger = Si le Rebelle du Bien gagne seul, la partie se termine sans la dague.
goal-evil-also-dagger-and-good_rogue = { rogue-skips-dagger }
help-good-wins-also-dagger-and-good_rogue-and-table = { rogue-skips-dagger }
about-assassin-also-good_rogue = { rogue-skips-dagger }
about-dagger-also-good_rogue = { rogue-skips-dagger }
