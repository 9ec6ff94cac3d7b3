BEGIN TRANSACTION;
CREATE TABLE accounts (
            night INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            tournament_wins INTEGER NOT NULL,
            PRIMARY KEY (night, name)
        ) WITHOUT ROWID;
CREATE TABLE entries (
            night INTEGER NOT NULL,
            date REAL NOT NULL,
            kind TEXT NOT NULL,
            table_name TEXT NOT NULL,
            name TEXT NOT NULL,
            chips INTEGER NOT NULL,
            other TEXT,
            reason TEXT NOT NULL
        );
CREATE TABLE former_names (
            name TEXT NOT NULL,
            last_hand INTEGER NOT NULL,
            member TEXT NOT NULL,
            PRIMARY KEY (name, last_hand)
        ) WITHOUT ROWID;
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            table_name TEXT NOT NULL,
            number INTEGER NOT NULL,
            ended REAL NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (table_name, number)
        );
INSERT INTO "hands" VALUES(1772413200000000,'Vega II',1772413200000000,1772413200.0,'{"game":"holdem","rules":{"small_blind":50,"big_blind":100,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":3,"admitted":null,"players":[{"seat":1,"name":"Ann@PS","won":-50,"private":{}},{"seat":2,"name":"Bo@PS","won":-100,"private":{}},{"seat":3,"name":"You","won":150,"private":{"cards":["As","Ad"]}}],"public":{"street":"preflop","board":[],"button":3,"small_blind":1,"big_blind":2,"min_bet":100,"price":0,"pot":250,"pots":[{"chips":250,"seats":[3],"winners":[{"seat":3,"chips":250}]}],"players":[{"seat":1,"started":10000,"stack":9950,"bet":0,"folded":true,"cards":[]},{"seat":2,"started":10000,"stack":9900,"bet":0,"folded":true,"cards":[]},{"seat":3,"started":10000,"stack":10150,"bet":0,"folded":false,"cards":["As","Ad"]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":50},{"street":"preflop","seat":2,"kind":"big_blind","amount":100},{"street":"preflop","seat":3,"kind":"raise","amount":300},{"street":"preflop","seat":1,"kind":"fold"},{"street":"preflop","seat":2,"kind":"fold"},{"street":"preflop","seat":3,"kind":"uncalled","amount":200},{"street":"preflop","seat":3,"kind":"win","amount":250}]},"imported":{"site":"PokerStars","id":"1","currency":"USD","rake":0,"cashed_out":[],"format":"pokerstars","text":"PokerStars Hand #1: Hold''em No Limit ($0.50/$1 USD) - 2026/03/01 20:00:00 ET\nTable ''Vega II'' 6-max Seat #3 is the button\nSeat 1: Ann ($100 in chips)\nSeat 2: Bo ($100 in chips)\nSeat 3: Cy ($100 in chips)\nAnn: posts small blind $0.50\nBo: posts big blind $1\n*** HOLE CARDS ***\nDealt to Cy [As Ad]\nCy: raises $2 to $3\nAnn: folds\nBo: folds\nUncalled bet ($2) returned to Cy\nCy collected $2.50 from pot\n*** SUMMARY ***\nTotal pot $2.50 | Rake $0\nSeat 3: Cy (button) collected ($2.50)\n\n"}}');
INSERT INTO "hands" VALUES(1772413200000001,'Vega II',1772413200000001,1772413200.0,'{"game":"holdem","rules":{"small_blind":50,"big_blind":100,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":3,"admitted":null,"players":[{"seat":1,"name":"Ann@PS","won":-50,"private":{}},{"seat":2,"name":"Bo@PS","won":-10000,"private":{}},{"seat":3,"name":"You","won":9750,"private":{"cards":["As","Ad"]}}],"public":{"street":"river","board":["2c","7d","9h","Js","3s"],"button":3,"small_blind":1,"big_blind":2,"min_bet":100,"price":0,"pot":20050,"pots":[{"chips":20050,"seats":[2,3],"winners":[{"seat":3,"chips":20050}]}],"players":[{"seat":1,"started":10000,"stack":9950,"bet":0,"folded":true,"cards":[]},{"seat":2,"started":10000,"stack":0,"bet":0,"folded":false,"cards":["Kd","Kc"]},{"seat":3,"started":10000,"stack":20050,"bet":0,"folded":false,"cards":["As","Ad"]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":50},{"street":"preflop","seat":2,"kind":"big_blind","amount":100},{"street":"preflop","seat":3,"kind":"raise","amount":10000},{"street":"preflop","seat":1,"kind":"fold"},{"street":"preflop","seat":2,"kind":"call","amount":9900},{"street":"preflop","seat":3,"kind":"show","cards":["As","Ad"]},{"street":"preflop","seat":2,"kind":"show","cards":["Kd","Kc"]},{"street":"flop","seat":0,"kind":"board","cards":["2c","7d","9h"]},{"street":"turn","seat":0,"kind":"board","cards":["Js"]},{"street":"river","seat":0,"kind":"board","cards":["3s"]},{"street":"river","seat":3,"kind":"win","amount":20050}]},"imported":{"site":"PokerStars","id":"2","currency":"USD","rake":300,"cashed_out":[],"format":"pokerstars","text":"PokerStars Hand #2: Hold''em No Limit ($0.50/$1 USD) - 2026/03/01 20:00:00 ET\nTable ''Vega II'' 6-max Seat #3 is the button\nSeat 1: Ann ($100 in chips)\nSeat 2: Bo ($100 in chips)\nSeat 3: Cy ($100 in chips)\nAnn: posts small blind $0.50\nBo: posts big blind $1\n*** HOLE CARDS ***\nDealt to Cy [As Ad]\nCy: raises $99 to $100 and is all-in\nAnn: folds\nBo: calls $99 and is all-in\n*** FLOP *** [2c 7d 9h]\n*** TURN *** [2c 7d 9h] [Js]\n*** RIVER *** [2c 7d 9h Js] [3s]\n*** SHOW DOWN ***\nBo: shows [Kd Kc] (a pair of Kings)\nCy: shows [As Ad] (a pair of Aces)\nCy collected $197.50 from pot\n*** SUMMARY ***\nTotal pot $200.50 | Rake $3\nSeat 3: Cy (button) showed [As Ad] and won ($197.50)\n\n"}}');
INSERT INTO "hands" VALUES(1772413200000002,'Vega II',1772413200000002,1772413200.0,'{"game":"holdem","rules":{"small_blind":50,"big_blind":100,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":3,"admitted":null,"players":[{"seat":1,"name":"Ann@PS","won":-50,"private":{}},{"seat":2,"name":"Bo@PS","won":-10000,"private":{}},{"seat":3,"name":"You","won":6010,"private":{"cards":["As","Ad"]}}],"public":{"street":"river","board":["2c","7d","9h","Js","3s"],"button":3,"small_blind":1,"big_blind":2,"min_bet":100,"price":0,"pot":20050,"pots":[{"chips":20050,"seats":[2,3],"winners":[{"seat":3,"chips":20050}]}],"players":[{"seat":1,"started":10000,"stack":9950,"bet":0,"folded":true,"cards":[]},{"seat":2,"started":10000,"stack":0,"bet":0,"folded":false,"cards":["Kd","Kc"]},{"seat":3,"started":10000,"stack":20050,"bet":0,"folded":false,"cards":["As","Ad"]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":50},{"street":"preflop","seat":2,"kind":"big_blind","amount":100},{"street":"preflop","seat":3,"kind":"raise","amount":10000},{"street":"preflop","seat":1,"kind":"fold"},{"street":"preflop","seat":2,"kind":"call","amount":9900},{"street":"preflop","seat":3,"kind":"show","cards":["As","Ad"]},{"street":"preflop","seat":2,"kind":"show","cards":["Kd","Kc"]},{"street":"flop","seat":0,"kind":"board","cards":["2c","7d","9h"]},{"street":"turn","seat":0,"kind":"board","cards":["Js"]},{"street":"river","seat":0,"kind":"board","cards":["3s"]},{"street":"river","seat":3,"kind":"win","amount":20050}]},"imported":{"site":"PokerStars","id":"3","currency":"USD","rake":300,"cashed_out":[3],"format":"pokerstars","text":"PokerStars Hand #3: Hold''em No Limit ($0.50/$1 USD) - 2026/03/01 20:00:00 ET\nTable ''Vega II'' 6-max Seat #3 is the button\nSeat 1: Ann ($100 in chips)\nSeat 2: Bo ($100 in chips)\nSeat 3: Cy ($100 in chips)\nAnn: posts small blind $0.50\nBo: posts big blind $1\n*** HOLE CARDS ***\nDealt to Cy [As Ad]\nCy: raises $99 to $100 and is all-in\nAnn: folds\nBo: calls $99 and is all-in\n*** FLOP *** [2c 7d 9h]\n*** TURN *** [2c 7d 9h] [Js]\n*** RIVER *** [2c 7d 9h Js] [3s]\n*** SHOW DOWN ***\nBo: shows [Kd Kc] (a pair of Kings)\nCy: shows [As Ad] (a pair of Aces)\nCy cashed out the hand for $160.10 | Cash Out Fee $1.62\n*** SUMMARY ***\nTotal pot $200.50 | Rake $3\n\n"}}');
INSERT INTO "hands" VALUES(1772413200000003,'Vega II',1772413200000003,1772413200.0,'{"game":"holdem","rules":{"small_blind":50,"big_blind":100,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":3,"admitted":null,"players":[{"seat":1,"name":"Ann@GG","won":-50,"private":{}},{"seat":2,"name":"Bo@GG","won":-175,"private":{}},{"seat":3,"name":"You","won":-175,"private":{"cards":["As","Ad"]}}],"public":{"street":"river","board":["2c","7d","9h","Js","3s"],"button":3,"small_blind":1,"big_blind":2,"min_bet":100,"price":0,"pot":20050,"pots":[{"chips":20050,"seats":[2,3],"winners":[{"seat":3,"chips":10025,"board":1},{"seat":2,"chips":10025,"board":2}]}],"players":[{"seat":1,"started":10000,"stack":9950,"bet":0,"folded":true,"cards":[]},{"seat":2,"started":10000,"stack":10025,"bet":0,"folded":false,"cards":["Kd","Kc"]},{"seat":3,"started":10000,"stack":10025,"bet":0,"folded":false,"cards":["As","Ad"]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":50},{"street":"preflop","seat":2,"kind":"big_blind","amount":100},{"street":"preflop","seat":3,"kind":"raise","amount":10000},{"street":"preflop","seat":1,"kind":"fold"},{"street":"preflop","seat":2,"kind":"call","amount":9900},{"street":"preflop","seat":3,"kind":"show","cards":["As","Ad"]},{"street":"preflop","seat":2,"kind":"show","cards":["Kd","Kc"]},{"street":"preflop","seat":2,"kind":"run_twice"},{"street":"preflop","seat":3,"kind":"run_twice"},{"street":"flop","seat":0,"kind":"board","cards":["2c","7d","9h"]},{"street":"turn","seat":0,"kind":"board","cards":["Js"]},{"street":"river","seat":0,"kind":"board","cards":["3s"]},{"street":"flop","seat":0,"kind":"second_board","cards":["Ks","4d","5h"]},{"street":"turn","seat":0,"kind":"second_board","cards":["8s"]},{"street":"river","seat":0,"kind":"second_board","cards":["Qs"]},{"street":"river","seat":3,"kind":"win","amount":10025},{"street":"river","seat":2,"kind":"win","amount":10025}],"second_board":["Ks","4d","5h","8s","Qs"]},"imported":{"site":"GGPoker","id":"HD4","currency":"USD","rake":400,"cashed_out":[],"format":"pokerstars","text":"Poker Hand #HD4: Hold''em No Limit ($0.50/$1 USD) - 2026/03/01 20:00:00 ET\nTable ''Vega II'' 6-max Seat #3 is the button\nSeat 1: Ann ($100 in chips)\nSeat 2: Bo ($100 in chips)\nSeat 3: Cy ($100 in chips)\nAnn: posts small blind $0.50\nBo: posts big blind $1\n*** HOLE CARDS ***\nDealt to Cy [As Ad]\nCy: raises $99 to $100 and is all-in\nAnn: folds\nBo: calls $99 and is all-in\nBo: shows [Kd Kc] (a pair of Kings)\nCy: shows [As Ad] (a pair of Aces)\n*** FIRST FLOP *** [2c 7d 9h]\n*** TURN *** [2c 7d 9h] [Js]\n*** RIVER *** [2c 7d 9h Js] [3s]\n*** SECOND FLOP *** [Ks 4d 5h]\n*** SECOND TURN *** [Ks 4d 5h] [8s]\n*** SECOND RIVER *** [Ks 4d 5h 8s] [Qs]\nCy collected $98.25 from pot\nBo collected $98.25 from pot\n*** SUMMARY ***\nTotal pot $200.50 | Rake $3 | Jackpot $1 | Bingo $0\n\n"}}');
INSERT INTO "hands" VALUES(1772413200000004,'Vega II',1772413200000004,1772413200.0,'{"game":"holdem","rules":{"small_blind":50,"big_blind":100,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":3,"admitted":null,"players":[{"seat":1,"name":"Ann@PS","won":-50,"private":{}},{"seat":2,"name":"Bo@PS","won":-100,"private":{}},{"seat":3,"name":"You","won":135,"private":{"cards":["As","Ad"]}}],"public":{"street":"flop","board":["2c","7d","9h"],"button":3,"small_blind":1,"big_blind":2,"min_bet":100,"price":0,"pot":300,"pots":[{"chips":300,"seats":[3],"winners":[{"seat":3,"chips":300}]}],"players":[{"seat":1,"started":2000,"stack":1950,"bet":0,"folded":true,"cards":[]},{"seat":2,"started":2000,"stack":1900,"bet":0,"folded":true,"cards":[]},{"seat":3,"started":2000,"stack":2150,"bet":0,"folded":false,"cards":["As","Ad"]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":50},{"street":"preflop","seat":2,"kind":"big_blind","amount":100},{"street":"preflop","seat":3,"kind":"post","amount":100},{"street":"preflop","seat":3,"kind":"ante","amount":50},{"street":"preflop","seat":3,"kind":"check"},{"street":"preflop","seat":1,"kind":"fold"},{"street":"preflop","seat":2,"kind":"check"},{"street":"flop","seat":0,"kind":"board","cards":["2c","7d","9h"]},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"bet","amount":200},{"street":"flop","seat":2,"kind":"fold"},{"street":"flop","seat":3,"kind":"uncalled","amount":200},{"street":"flop","seat":3,"kind":"win","amount":300}],"betting":"pot-limit"},"imported":{"site":"PokerStars","id":"6","currency":"USD","rake":15,"cashed_out":[],"format":"pokerstars","text":"PokerStars Hand #6: Hold''em Pot Limit ($0.50/$1 - $20 Cap - USD) - 2026/03/01 20:00:00 ET\nTable ''Vega II'' 6-max Seat #3 is the button\nSeat 1: Ann ($100 in chips)\nSeat 2: Bo ($100 in chips)\nSeat 3: Cy ($100 in chips)\nAnn: posts small blind $0.50\nBo: posts big blind $1\nCy: posts small & big blinds $1.50\n*** HOLE CARDS ***\nDealt to Cy [As Ad]\nCy: checks\nAnn: folds\nBo: checks\n*** FLOP *** [2c 7d 9h]\nBo: checks\nCy: bets $2\nBo: folds\nUncalled bet ($2) returned to Cy\nCy collected $2.85 from pot\n*** SUMMARY ***\nTotal pot $3 | Rake $0.15\n\n"}}');
INSERT INTO "hands" VALUES(1772413200000005,'Vega II',1772413200000005,1772413200.0,'{"game":"holdem","rules":{"small_blind":50,"big_blind":100,"ante":0,"big_blind_ante":0},"format":"tournament","max_seats":3,"admitted":null,"players":[{"seat":1,"name":"Ann@PS","won":-60,"private":{}},{"seat":2,"name":"Bo@PS","won":-40,"private":{}},{"seat":3,"name":"You","won":100,"private":{"cards":["As","Ad"]}}],"public":{"street":"river","board":["2c","7d","9h","Js","3s"],"button":3,"small_blind":1,"big_blind":2,"min_bet":100,"price":0,"pot":160,"pots":[{"chips":120,"seats":[2,3],"winners":[{"seat":3,"chips":120}]},{"chips":40,"seats":[3],"winners":[{"seat":3,"chips":40}]}],"players":[{"seat":1,"started":1500,"stack":1440,"bet":0,"folded":true,"cards":[]},{"seat":2,"started":40,"stack":0,"bet":0,"folded":false,"cards":["Kd","Kc"]},{"seat":3,"started":2000,"stack":2100,"bet":0,"folded":false,"cards":["As","Ad"]}],"log":[{"street":"preflop","seat":1,"kind":"ante","amount":10},{"street":"preflop","seat":2,"kind":"ante","amount":10},{"street":"preflop","seat":3,"kind":"ante","amount":10},{"street":"preflop","seat":1,"kind":"small_blind","amount":50},{"street":"preflop","seat":2,"kind":"big_blind","amount":30},{"street":"preflop","seat":3,"kind":"call","amount":100},{"street":"preflop","seat":1,"kind":"fold"},{"street":"preflop","seat":3,"kind":"uncalled","amount":50},{"street":"preflop","seat":2,"kind":"show","cards":["Kd","Kc"]},{"street":"preflop","seat":3,"kind":"show","cards":["As","Ad"]},{"street":"flop","seat":0,"kind":"board","cards":["2c","7d","9h"]},{"street":"turn","seat":0,"kind":"board","cards":["Js"]},{"street":"river","seat":0,"kind":"board","cards":["3s"]},{"street":"river","seat":3,"kind":"win","amount":120},{"street":"river","seat":3,"kind":"win","amount":40}]},"imported":{"site":"PokerStars","id":"5","currency":"chips","rake":0,"cashed_out":[],"format":"pokerstars","text":"PokerStars Hand #5: Tournament #77, $1+$0.10 USD Hold''em No Limit - Level IV (50/100) - 2026/03/01 20:00:00 ET\nTable ''Vega II'' 6-max Seat #3 is the button\nSeat 1: Ann (1,500 in chips) is sitting out\nSeat 2: Bo (40 in chips, $1 bounty)\nSeat 3: Cy (2000 in chips)\nAnn: posts the ante 10\nBo: posts the ante 10\nCy: posts the ante 10\nAnn: posts small blind 50\nBo: posts big blind 30 and is all-in\n*** HOLE CARDS ***\nDealt to Cy [As Ad]\nCy: calls 100\nAnn: folds\nUncalled bet (50) returned to Cy\n*** FLOP *** [2c 7d 9h]\n*** TURN *** [2c 7d 9h] [Js]\n*** RIVER *** [2c 7d 9h Js] [3s]\n*** SHOW DOWN ***\nCy: shows [As Ad]\nCy collected 40 from side pot\nBo: mucks hand\nCy collected 120 from main pot\n*** SUMMARY ***\nTotal pot 160 Main pot 120. Side pot 40. | Rake 0\nSeat 2: Bo (big blind) mucked [Kd Kc]\n\n"}}');
CREATE TABLE imported (
            key TEXT PRIMARY KEY,
            hand INTEGER NOT NULL,
            is_own INTEGER NOT NULL
        ) WITHOUT ROWID;
INSERT INTO "imported" VALUES('055e44ed0c4df9d0ea07128c40ef257d',1772413200000005,1);
INSERT INTO "imported" VALUES('0719d1a464fe885b0be330022fbf3bd3',1772413200000001,1);
INSERT INTO "imported" VALUES('253e78662ff1b381c188bb31bcc4da7e',1772413200000002,1);
INSERT INTO "imported" VALUES('79290e228dd92c8ae8378dcbe148ecbd',1772413200000003,1);
INSERT INTO "imported" VALUES('b3743d335ab4c30fdc27d3208c9e0360',1772413200000004,1);
INSERT INTO "imported" VALUES('d1fd8601df4ff3926d46b6221a6b3427',1772413200000000,1);
CREATE TABLE ledger (
            stretch INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (stretch, name)
        ) WITHOUT ROWID;
CREATE TABLE nights (
            id INTEGER PRIMARY KEY,
            title TEXT NOT NULL,
            began REAL NOT NULL,
            ended REAL,
            is_under_way INTEGER NOT NULL,
            state TEXT,
            payments TEXT NOT NULL DEFAULT '[]'
        );
CREATE TABLE notes (
            writer TEXT NOT NULL,
            about TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (writer, about)
        ) WITHOUT ROWID;
CREATE TABLE players (
            name TEXT PRIMARY KEY,
            bot INTEGER NOT NULL,
            answers TEXT NOT NULL,
            state TEXT NOT NULL
        );
INSERT INTO "players" VALUES('You',0,'{}','{}');
INSERT INTO "players" VALUES('Ann@PS',0,'{}','{}');
INSERT INTO "players" VALUES('Bo@PS',0,'{}','{}');
INSERT INTO "players" VALUES('Ann@GG',0,'{}','{}');
INSERT INTO "players" VALUES('Bo@GG',0,'{}','{}');
CREATE TABLE results (
            name TEXT NOT NULL,
            hand INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            twin INTEGER NOT NULL,
            won INTEGER NOT NULL,
            luck REAL NOT NULL,
            cards INTEGER,
            shown INTEGER NOT NULL,
            position INTEGER,
            showdown INTEGER NOT NULL,
            counts TEXT,
            PRIMARY KEY (name, hand, seat)
        ) WITHOUT ROWID;
INSERT INTO "results" VALUES('Ann@GG',1772413200000003,1,0,-50,0.0,NULL,0,4,0,'{"asked":1,"steals_faced":1,"steals_folded_to":1}');
INSERT INTO "results" VALUES('Ann@PS',1772413200000000,1,0,-50,0.0,NULL,0,4,0,'{"asked":1,"steals_faced":1,"steals_folded_to":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('Ann@PS',1772413200000001,1,0,-50,0.0,NULL,0,4,0,'{"asked":1,"steals_faced":1,"steals_folded_to":1}');
INSERT INTO "results" VALUES('Ann@PS',1772413200000002,1,0,-50,0.0,NULL,0,4,0,'{"asked":1,"steals_faced":1,"steals_folded_to":1}');
INSERT INTO "results" VALUES('Ann@PS',1772413200000004,1,0,-50,0.0,NULL,0,4,0,'{"asked":1}');
INSERT INTO "results" VALUES('Ann@PS',1772413200000005,1,0,-60,0.0,NULL,0,4,0,'{"asked":1}');
INSERT INTO "results" VALUES('Bo@GG',1772413200000003,2,0,-175,6425.55,2468,1,5,1,'{"asked":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1,"steals_faced":1}');
INSERT INTO "results" VALUES('Bo@PS',1772413200000000,2,0,-100,0.0,NULL,0,5,0,'{"asked":1,"steals_faced":1,"steals_folded_to":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('Bo@PS',1772413200000001,2,0,-10000,-3416.75,2468,1,5,1,'{"asked":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0,"steals_faced":1}');
INSERT INTO "results" VALUES('Bo@PS',1772413200000002,2,0,-10000,-3416.75,2468,1,5,1,'{"asked":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0,"steals_faced":1}');
INSERT INTO "results" VALUES('Bo@PS',1772413200000004,2,0,-100,0.0,NULL,0,5,0,'{"asked":1,"check":1,"flops":1,"fold":1}');
INSERT INTO "results" VALUES('Bo@PS',1772413200000005,2,0,-40,-2.075999999999999801e+01,2468,1,5,1,'{"flops":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('You',1772413200000000,3,0,150,0.0,2701,1,3,0,'{"asked":1,"entered":1,"raised":1,"steal_chances":1,"steals":1}');
INSERT INTO "results" VALUES('You',1772413200000001,3,0,9750,3.41675000000000136414e+03,2701,1,3,1,'{"asked":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":1,"steal_chances":1,"steals":1}');
INSERT INTO "results" VALUES('You',1772413200000002,3,0,6010,0.0,2701,1,3,1,'{"asked":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":1,"steal_chances":1,"steals":1}');
INSERT INTO "results" VALUES('You',1772413200000003,3,0,-175,-6.42554999999999836273e+03,2701,1,3,1,'{"asked":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":1,"steal_chances":1,"steals":1}');
INSERT INTO "results" VALUES('You',1772413200000004,3,0,135,0.0,2701,1,3,0,'{"asked":1,"bet":1,"flops":1,"steal_chances":1}');
INSERT INTO "results" VALUES('You',1772413200000005,3,0,100,2.07600000000000051159e+01,2701,1,3,1,'{"asked":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1,"steal_chances":1}');
CREATE TABLE "stretches" (
            id INTEGER PRIMARY KEY,
            began REAL NOT NULL,
            ended REAL NOT NULL
        );
CREATE TABLE summaries (
            hand INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            size TEXT NOT NULL,
            ended REAL NOT NULL,
            pot INTEGER NOT NULL,
            unit INTEGER NOT NULL,
            board TEXT NOT NULL,
            winner TEXT NOT NULL,
            contested INTEGER NOT NULL
        , currency TEXT NOT NULL DEFAULT 'room');
INSERT INTO "summaries" VALUES(1772413200000000,'holdem','cash','Vega II','','full',1772413200.0,250,100,'','you',0,'USD');
INSERT INTO "summaries" VALUES(1772413200000001,'holdem','cash','Vega II','','full',1772413200.0,20050,100,'a8621','you',1,'USD');
INSERT INTO "summaries" VALUES(1772413200000002,'holdem','cash','Vega II','','full',1772413200.0,20050,100,'a8621','you',1,'USD');
INSERT INTO "summaries" VALUES(1772413200000003,'holdem','cash','Vega II','','full',1772413200.0,20050,100,'a8621','',1,'USD');
INSERT INTO "summaries" VALUES(1772413200000004,'holdem','cash','Vega II','','full',1772413200.0,300,100,'861','you',0,'USD');
INSERT INTO "summaries" VALUES(1772413200000005,'holdem','tournament','Vega II','','full',1772413200.0,160,100,'a8621','you',1,'chips');
CREATE TABLE swings (
            name TEXT NOT NULL,
            night INTEGER NOT NULL,
            moment INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (name, night, moment)
        ) WITHOUT ROWID;
CREATE TABLE tables (
            name TEXT PRIMARY KEY,
            seq INTEGER NOT NULL,
            hands_dealt INTEGER NOT NULL,
            turns_given INTEGER NOT NULL,
            state TEXT
        );
CREATE TABLE totals (
            name TEXT NOT NULL,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            size TEXT NOT NULL,
            counts TEXT NOT NULL,
            PRIMARY KEY (name, game, format, table_name, audience, size)
        ) WITHOUT ROWID;
CREATE TABLE tournaments (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            state TEXT NOT NULL
        );
CREATE INDEX entries_by_night ON entries (night);
COMMIT;
PRAGMA application_id = 1752132709;
PRAGMA user_version = 7;
