hilo(6) "hilo @PROJECT_VERSION@"

# NAME

hilo - three number games for the terminal

# SYNOPSIS

*hilo* [_command_] [_options_]

# DESCRIPTION

In *Higher or Lower* you call whether the next number from 0 to 100 is higher
or lower than the current one. In *Guess the Number* you have a few attempts to
find a secret, with a hint after each. In *Bank It* you have 20 turns to grow a
pot with right calls and to bank it before a wrong one; you win by reaching par,
the coach's score on the same numbers, or by making 20 best moves. Its first run
each day is the same for everyone. You have one attempt at that run, which goes
on from the same turn if you leave. Every result is saved before it is shown.

# COMMANDS

Without a command, hilo shows its menu. With any profile under _profiles/_ and no
*--profile*, a game or the menu in a terminal first asks who is playing. Type a
nickname, or its start and then Up or Down, or type *N* for a new profile.

*play*
	Play Higher or Lower.

*guess*
	Play Guess the Number.

*bank*
	Play Bank It.

*today*
	Rank every profile's daily run, and show your lines to share. The marks of
	each turn give the run away, so they are hidden until you have finished it,
	and always in plain mode. With several profiles and no *--profile*, it shows
	no marks and nobody's lines. Today's table ends with yesterday's leaders, and
	with who won the most days among the seven before today.

*stats*
	Show wins, losses, streaks, skill and luck.

*history*
	List past rounds, oldest first.

*profiles*
	List the profiles, ranked by best streak and then by wins. Say which deleted
	ones are kept, and name the data folder.

*profiles create* _name_
	Add a profile.

*profiles rename* _old_ _new_
	Change a nickname, and nothing else.

*profiles delete* _name_
	Set a profile and its history aside, after asking. It refuses a file's name
	or path if that leads to another file from the current folder or the
	_profiles_ folder in it, such as a copy. See also *FILES*.

*profiles restore* _name_
	Undo a delete. The name is the nickname, or the kept file's name or path. It
	refuses a name that two deleted profiles answer to, and a profile whose
	nickname another has now.

*help*
	The same as *--help*.

# OPTIONS

Options go before or after the command.

## For the games and the menu

*--coach*
	Start with the coach on. It shows the exact odds of each move.

*--practice*
	Play from zero, with no nickname. Nothing is read or saved.

*--seed* _n_
	Play the same numbers as anyone with the same seed, 0 to 2^64-1. This is
	practice unless *--save* is given.

*--numbers* _n,n,..._
	Draw these numbers first, then at random. This is practice unless *--save*
	is given.

*--save*
	Keep the results of a game with *--seed* or *--numbers*.

## For guess

*--level* _level_
	*classic* is 1 to 10 in 3 attempts, *tricky* 1 to 100 in 6, and *expert*
	1 to 1000 in 9.

*--min* _n_
	The lowest number, no less than -1000000000.

*--max* _n_
	The highest number, no more than 1000000000.

*--attempts* _n_
	The guesses in a game, 1 to 64.

## For bank and today

*--date* _yyyy-mm-dd_
	With *bank*, replay an earlier day's numbers as practice. It does not go
	with *--seed*, *--numbers* or *--save*. With *today*, show that day's table.
	The date may be *yesterday*.

## For history

*--game* _game_
	*higher-lower*, *guess* or *bank*. Without it every game is shown, and each
	row of *csv* or *jsonl* starts with its game and ends with the nickname.

*--last* _n_
	The latest _n_ rounds of each game. By default a table has 20, and the other
	formats have all.

*--all*
	Every round.

*--format* _format_
	*table* (in local time), *csv* or *jsonl* (in UTC).

## For today, stats and profiles

*--json*
	Print the day's table, the statistics or the list of profiles as JSON.

## For profiles delete

*--yes*
	Do not ask first. A name that two files answer to is then refused.

## For every command

*--profile* _name_
	Use the profile with this nickname, or else with this whole file name, such
	as _alice.json_, or this path in the data folder, such as
	_profiles/player.json_. It has no effect on the *profiles* commands.

*--data-dir* _dir_
	Keep profiles in this folder. A leading _~/_ means the home folder. But if
	the current folder has a subfolder that is really named _~_, it means that one.

*--color* _when_
	*auto*, *always* or *never*.

*--plain*
	Use words in place of drawings, with no board or line editor, and by default
	no colour.

*--help*, *-h*
	Show a summary of commands and options.

*--version*
	Show the version.

# KEYS

Type a letter or a word, then Enter. *H* and *L* call higher and lower, as the
Up and Down arrows do without Enter. *B* banks the pot, as the Right arrow does if
it is not empty, and *T* shows today's table in Bank It. *D* changes the level
before a game's first guess. *S* shows the statistics, *C* turns the coach on or
off, *M* opens the menu, *Q* quits, and *help* gives the game's rules. Ctrl-L
draws the board again.

# FILES

The data folder is the first of: *--data-dir*; *HILO_DATA_DIR*; the current
folder, if it is a data folder; _$XDG_DATA_HOME/hilo_; _~/.local/share/hilo_.

A data folder holds a _player.json_ that is not another program's; or both
_.hilo.lock_ and _profiles/_; or, unless it is the home folder, a readable profile
of another name in _profiles/_. Its _profiles/_ means that data folder, whether you
stand in it or name it, unless it is a data folder with a lock of its own.

_player.json_
	The default profile.

_player.history/_
	Its rounds, as one JSON object a line, and the moves of an unfinished daily
	run.

_profiles/_
	Further profiles, each with its history.

_alice.json.deleted_, _alice.history.deleted/_
	A deleted profile, beside where it was. Further ones of that name end in
	_.deleted-2_, and so on. They stay until you remove them, which erases that
	profile for good.

# ENVIRONMENT

*HILO_DATA_DIR*
	The data folder.

*HILO_PLAIN*
	If it is 1, the same as *--plain*. So is a *TERM* that is dumb, empty or
	unset.

*LC_ALL*, *LC_CTYPE*, *LANG*
	Unless the first that is set is a UTF-8 locale, drawings are in ASCII,
	as with *TERM*=linux.

*NO_COLOR*
	If it is not empty, no colour unless *--color always* is given.

# EXIT STATUS

0 when done, 1 for a problem with data or the disk, and 2 for a wrong command
line. A report that skipped more of a history than a torn record prints what it
has and exits with 1.
