package english

// Words that the dictionaries pass for some harmless meaning, or as clinical,
// and that nobody wants offered in a word game.
var blockedWords = NewSet(`
	anal anus arse ass bastard bitch blowjob bollock boner boob bugger chink clitoris cock coon crap cum
	cunnilingus cunt dago damn dick dildo dyke ejaculate ejaculation erotic erotica fag faggot fellatio fuck
	fucked fucker fucking goddamn gook gypsy homo hooker horny incest intercourse jap kike masturbate
	masturbation midget milf molest mulatto negro nigga nigger orgasm orgy paedophile pedophile pedophilia penis
	pimp piss pissed porn porno pornographic pornography prick pussy rape raped raping rapist redskin retard
	retarded scrotum semen shit slut sodomy spastic spic squaw testicle tit tranny turd twat vagina vaginal
	vulva wank wanker whore wop bondage booby booty brothel coitus copulate crotch erection fart fetish foreskin
	genital genitalia goddamned hillbilly hymen nipple penile prostitute pubic queer sex sexual shag sissy skank
	smut sperm threesome vibrator`)

// IsBlocked reports whether a word must never be offered, whatever the dictionaries say of it.
func IsBlocked(word string) bool { return blockedWords[word] }
