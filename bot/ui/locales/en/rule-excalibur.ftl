### What Excalibur changes in other texts.

prompt-card-also-token_excalibur = With Excalibur, { $excalibur } may see one and turn it over.
