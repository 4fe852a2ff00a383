import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

/** Reads with Scanner, and keeps letters in sets. */
public final class Hangman {
  private static final int STROKES = 7;

  private Hangman() {}

  private static String play(String word, String guesses) {
    Set<Character> hidden = new HashSet<>();
    Set<Character> wrong = new HashSet<>();
    for (char letter : word.toCharArray()) {
      hidden.add(letter);
    }
    Set<Character> letters = new HashSet<>(hidden);
    for (char guess : guesses.toCharArray()) {
      if (!letters.contains(guess)) {
        wrong.add(guess);
      }
      hidden.remove(guess);
      if (hidden.isEmpty()) {
        return "You win.";
      }
      if (wrong.size() == STROKES) {
        return "You lose.";
      }
    }
    return "You chickened out.";
  }

  /** Answers the rounds on stdin. */
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    StringBuilder out = new StringBuilder();
    for (String number = in.next(); !number.equals("-1"); number = in.next()) {
      out.append("Round ").append(number).append('\n');
      out.append(play(in.next(), in.next())).append('\n');
    }
    System.out.print(out);
  }
}
