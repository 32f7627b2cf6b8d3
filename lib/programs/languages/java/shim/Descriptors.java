package loadeddice;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.CharBuffer;

/** Stands in for the constructors that take FileDescriptor.in, .out or .err, which are ours. */
public final class Descriptors {
  public static FileInputStream newFileInputStream(FileDescriptor descriptor) {
    if (descriptor != FileDescriptor.in) return new FileInputStream(descriptor);
    InputStream in = Runner.current.keyboard;
    return new FileInputStream(new FileDescriptor()) {
      @Override
      public int read() throws IOException {
        return in.read();
      }

      @Override
      public int read(byte[] bytes) throws IOException {
        return in.read(bytes);
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        return in.read(bytes, offset, length);
      }

      @Override
      public byte[] readAllBytes() throws IOException {
        return in.readAllBytes();
      }

      @Override
      public int available() throws IOException {
        return in.available();
      }
    };
  }

  public static FileOutputStream newFileOutputStream(FileDescriptor descriptor) {
    boolean isOut = descriptor == FileDescriptor.out;
    if (!isOut && descriptor != FileDescriptor.err) return new FileOutputStream(descriptor);
    OutputStream out = isOut ? new Screen("print") : Runner.errors();
    return new FileOutputStream(new FileDescriptor()) {
      @Override
      public void write(int next) throws IOException {
        out.write(next);
      }

      @Override
      public void write(byte[] bytes) throws IOException {
        out.write(bytes);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
      }
    };
  }

  public static FileReader newFileReader(FileDescriptor descriptor) {
    Reader in = new InputStreamReader(newFileInputStream(descriptor));
    return new FileReader(new FileDescriptor()) {
      @Override
      public int read() throws IOException {
        return in.read();
      }

      @Override
      public int read(CharBuffer chars) throws IOException {
        return in.read(chars);
      }

      @Override
      public int read(char[] chars, int offset, int length) throws IOException {
        return in.read(chars, offset, length);
      }

      @Override
      public boolean ready() throws IOException {
        return in.ready();
      }
    };
  }

  public static FileWriter newFileWriter(FileDescriptor descriptor) {
    Writer out = new OutputStreamWriter(newFileOutputStream(descriptor));
    return new FileWriter(new FileDescriptor()) {
      @Override
      public void write(int next) throws IOException {
        out.write(next);
      }

      @Override
      public void write(char[] chars, int offset, int length) throws IOException {
        out.write(chars, offset, length);
      }

      @Override
      public void write(String text, int offset, int length) throws IOException {
        out.write(text, offset, length);
      }

      @Override
      public void flush() throws IOException {
        out.flush();
      }

      @Override
      public void close() throws IOException {
        out.close();
      }
    };
  }
}
