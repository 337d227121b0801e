package linemode

import "github.com/igroteka/igroteka/internal/games/plain"

// The commands that are not moves.
const (
	askHelp    = "help"
	askStatus  = "status"
	askRules   = "rules"
	askMoves   = "moves"
	askMap     = "map"
	askHistory = "history"
	askAwards  = "awards"
	askQuit    = "quit"
	askHint    = "hint"
	askUndo    = "undo"
	askReview  = "review"
	askBot     = "bot"
	askBack    = "return"
	askLeave   = "leave"
	sayYes     = "yes"
	sayNo      = "no"
)

var commands = plain.Vocabulary{
	askHelp:    "? помощь помоги* справка команды",
	askStatus:  "look score статус положение состояние где счет",
	askRules:   "правила",
	askMoves:   "actions options ходы варианты",
	askMap:     "board flat карта карту поле план квартира",
	askHistory: "log история журнал",
	askAwards:  "награды",
	askQuit:    "q exit stop bye выход выйти стоп хватит",
	askHint:    "advice подска* совет",
	askUndo:    "takeback отмен* переходить",
	askReview:  "analysis разбор анализ",
	askBot:     "бот бота",
	askBack:    "reclaim вернуться",
	askLeave:   "уйти ухожу",
	sayYes:     "y ok да д ага",
	sayNo:      "n нет н",
}

func parseCommand(line string) (plain.Command, error) {
	return plain.Parse(plain.Words(line), commands)
}
