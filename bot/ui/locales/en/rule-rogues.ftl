### What the Rogues change in other texts.

rogue-skips-dagger = If the Good Rogue wins alone, the game ends without the dagger.
goal-evil-also-dagger-and-good_rogue = { rogue-skips-dagger }
help-good-wins-also-dagger-and-good_rogue-and-table = { rogue-skips-dagger }
about-assassin-also-good_rogue = { rogue-skips-dagger }
about-dagger-also-good_rogue = { rogue-skips-dagger }
